import { relative, sep } from 'node:path';
import { needsOf } from '../engine/needs.js';
import { outlineOf } from '../engine/outline.js';
import { ScanError } from '../kube/errors.js';
import type { Input, Outline } from '../kube/input.js';
import type { Report } from '../report/schema.js';
import { expand } from '../sources/expand.js';
import type { Header } from '../sources/snapshot/format.js';
import type { SourceOptions } from './options.js';
import { repositoryOf } from './repository.js';
import type { Setup } from './setup.js';
import { openFilesOrSnapshot } from './snapshot-source.js';

export const DEFAULT_TIMEOUT_SECONDS = 60;

export interface Source {
  /** With Helm releases and embedded documents unpacked. */
  input: Input;
  description: Report['source'];
  /** Set when the input is a snapshot. */
  snapshot?: Header;
}

/** Unless `whole`, an object may come with only the fields that the selected rules read. */
export async function openSource(
  setup: Setup,
  options: SourceOptions,
  { whole = false } = {},
): Promise<Source> {
  const open = options.paths?.length ? openFiles : openCluster;
  const source = await open(
    setup,
    options,
    whole ? undefined : outlineOf(setup.catalog, setup.rules),
  );
  if (source.snapshot) return source;
  return { ...source, input: expand(source.input, { helm: options.helm ?? true }) };
}

async function openFiles(setup: Setup, options: SourceOptions, outline?: Outline): Promise<Source> {
  const { cwd, target } = setup;
  const { paths = [], stdin, exclude = [], render = false, env = process.env, signal } = options;
  if (options.context !== undefined || options.kubeconfig !== undefined || options.probeNodes) {
    throw new ScanError(
      'A scan reads paths or a cluster, not both. Leave out the paths, or leave out ' +
        '--kubeconfig, --context and --probe-nodes.',
    );
  }
  const { readFiles } = await import('../sources/files/index.js');
  return openFilesOrSnapshot(setup, options, (readSnapshot) => ({
    input: readFiles({
      paths,
      cwd,
      stdin,
      exclude,
      render,
      target,
      env,
      signal,
      readSnapshot,
      outline,
    }),
    description: { type: 'files', paths, repositoryPrefix: repositoryPrefixOf(cwd) },
  }));
}

async function openCluster(
  setup: Setup,
  options: SourceOptions,
  outline?: Outline,
): Promise<Source> {
  const { catalog, rules, target, namespace, cwd } = setup;
  const { kubeconfig, env = process.env, signal, probeNodes = false } = options;
  const { readCluster } = await import('../sources/cluster/index.js');
  const { context, input } = await readCluster({
    ...{ kubeconfig, namespace, probeNodes, cwd, env, signal, outline },
    context: options.context,
    needs: needsOf(catalog, rules, target, options.helm),
    timeoutSeconds: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
  });
  return { input, description: { type: 'cluster', context } };
}

function repositoryPrefixOf(cwd: string): string | undefined {
  return relative(repositoryOf(cwd) ?? cwd, cwd).replaceAll(sep, '/') || undefined;
}
