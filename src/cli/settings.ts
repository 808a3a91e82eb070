import { existsSync } from 'node:fs';
import type { Config } from '../config/read.js';
import type { Format } from '../formats/index.js';
import { ScanError } from '../kube/errors.js';
import type { Gate } from '../report/gate.js';
import type { ScanOptions } from '../scan/options.js';
import type { Flags } from './flags.js';
import { formatOfFile } from './output.js';

const CONFIG_FILES = ['.k8s136.yaml', '.k8s136.yml'];

export interface Settings extends ScanOptions, Gate {
  output: Format;
  verbose: boolean;
}

/** Flags over the config file over defaults. Lists add up, except `only`. */
export async function settingsOf(flags: Flags, paths: string[] = []): Promise<Settings> {
  const config = await configOf(flags);
  const baseline = flags.baseline ?? config.baseline;
  const joined = (key: 'require' | 'rules' | 'exclude'): string[] => [
    ...(config[key] ?? []),
    ...(flags[key] ?? []),
  ];
  return {
    ...config,
    paths,
    stdin: paths.includes('-') ? standardInput() : undefined,
    target: flags.target ?? config.target,
    from: flags.from ?? config.from,
    require: joined('require'),
    rules: joined('rules'),
    only: flags.only ?? config.only,
    skip: [...(config.skip ?? []).filter((id) => !flags.only?.includes(id)), ...(flags.skip ?? [])],
    exclude: joined('exclude'),
    render: flags.render,
    kubeconfig: flags.kubeconfig,
    context: flags.context?.[0],
    namespace: flags.namespace ?? config.namespace,
    probeNodes: flags.probeNodes ?? (paths.length === 0 && config.probeNodes),
    helm: flags.helm !== false && config.helm !== false,
    timeout: flags.timeout ?? config.timeout,
    acceptGaps: [...(config.acceptGaps ?? []), ...(flags.acceptGap ?? [])],
    baseline:
      baseline === undefined
        ? undefined
        : (await import('../scan/saved-report.js')).readReport(baseline),
    failOn: flags.failOn ?? config.failOn,
    allowIncomplete: flags.allowIncomplete ?? config.allowIncomplete,
    output: flags.output ?? formatOfFile(flags.outputFile) ?? config.output ?? 'table',
    verbose: flags.verbose ?? config.verbose ?? false,
  };
}

/** For a command that takes one cluster at a time. */
export function requireOneContext({ context = [] }: Flags, command: string): void {
  if (context.length > 1) throw new ScanError(`"${command}" takes one --context at a time.`);
}

async function configOf({ config, rules }: Flags): Promise<Config> {
  const file = config ?? CONFIG_FILES.find((name) => existsSync(name));
  if (file === undefined || file === false) return {};
  return (await import('../config/read.js')).readConfig(file, rules);
}

function standardInput(): AsyncIterable<Uint8Array> {
  if (process.stdin.isTTY) process.stderr.write('Reading standard input. Ctrl-D ends it.\n');
  return process.stdin;
}
