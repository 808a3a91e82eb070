// `--render`: what the repository would deploy is scanned in place of its sources.
import { posix } from 'node:path';
import type { Gap, InputEvent } from '../../../model/input.js';
import { dropNulls } from '../../../model/object.js';
import { masked } from '../../../model/secrets.js';
import { fileGap } from '../../read/gaps.js';
import { dropEncrypted, isSopsFile } from '../../read/sops.js';
import type { Charts } from '../charts.js';
import type { Checkouts } from '../checkouts.js';
import { isRelease, nameOf } from '../deployers.js';
import { isWithin, type Disk } from '../disk.js';
import { Failure, helpOf, reasonsOf } from '../failure.js';
import { isKustomizationFile } from '../kustomization.js';
import type { RepositorySetup } from '../options.js';
import { References } from '../references.js';
import { deployableOf, type Unrendered } from '../unrendered.js';
import type { Manifest } from '../written.js';
import { chartPathOf } from './helm/bare-charts.js';
import { Capabilities } from './helm/capabilities.js';
import { ChartStore } from './helm/chart-store.js';
import type { RenderContext } from './job.js';
import { Programs } from './programs.js';
import { survey } from './survey.js';
import { Traversal, type Done } from './traversal.js';
import { isChartTest, noteOn } from './unused.js';

export interface Surroundings {
  options: RepositorySetup;
  disk: Disk;
  checkouts: Checkouts;
  charts: Charts;
  unrendered: Unrendered;
}

type ObjectInFile = Pick<Manifest, 'value' | 'file'>;

export interface Rendering extends Pick<RenderContext, 'replaced' | 'tried' | 'unused'> {
  batches: InputEvent[][];
  /** Whether all that it deploys, or gives values to, was rendered. */
  wasFollowed: (object: ObjectInFile) => boolean;
}

export async function render(listed: string[], surroundings: Surroundings): Promise<Rendering> {
  const context = contextOf(surroundings);
  const { disk, replaced, tried, bases, unused } = context;
  const isStock = stockMatcher(context);
  const passedOver = new Set(listed.filter((file) => isStock(file) || isChartTest(disk, file)));
  const files = listed.filter((file) => !passedOver.has(file));
  const done = await new Traversal(context, survey(context, files, surroundings.charts)).run();

  const wasFollowed = followedIn(done);
  const batches = done.map(({ job }) => [
    ...job.documents,
    ...job.manifests.map((manifest) => eventOf(manifest, wasFollowed(manifest))),
  ]);
  const gaps = done.flatMap((each) => gapsOf(each, surroundings.unrendered));
  const distinct = new Map(gaps.map((gap) => [gap.id, gap]));
  batches.push([...distinct.values()].map((gap) => ({ type: 'gap', gap })));
  batches.push(noteOn(files.filter((file) => unused.has(file) && !replaced.has(file))));
  return {
    batches,
    wasFollowed,
    replaced,
    tried: new Set([...tried, ...bases]),
    unused: new Set([...unused, ...passedOver]),
  };
}

function contextOf({ options, disk, checkouts }: Surroundings): RenderContext {
  const programs = new Programs(options);
  const replaced = new Set<string>();
  return {
    options,
    disk,
    checkouts,
    programs,
    charts: new ChartStore(disk, programs, options),
    references: new References((file) => replaced.has(file)),
    capabilities: new Capabilities(options),
    replaced,
    tried: new Set(),
    bases: new Set(),
    unused: new Set(),
  };
}

/** Pulled charts and other checkouts count only as far as something uses them. */
function stockMatcher({ options, disk, checkouts }: RenderContext): (file: string) => boolean {
  const named = options.paths.map((path) => disk.join(path));
  const stock = [...(options.chartDir ?? []), ...checkouts.folders()]
    .map((folder) => disk.join(folder))
    .filter((folder) => !named.some((path) => isWithin(folder, path)));
  return (file) => stock.some((folder) => isWithin(folder, file));
}

function followedIn(done: Done[]): Rendering['wasFollowed'] {
  const keyOf = ({ file, value }: ObjectInFile): string => `${file} ${value.kind} ${nameOf(value)}`;
  const followed = new Map<string, boolean>();
  for (const { task, job } of done) {
    // A release that lacks some of its values is still rendered with the others.
    const isPartlyDone =
      task.deployer && isRelease(task.deployer.value) && job.manifests.length > 0;
    const isDone = isPartlyDone || job.failures.length === 0;
    for (const key of [task.deployer ?? [], job.inputs].flat().map(keyOf)) {
      followed.set(key, isDone && followed.get(key) !== false);
    }
  }
  return (object) => followed.get(keyOf(object)) ?? false;
}

function gapsOf({ task, job }: Done, unrendered: Unrendered): Gap[] {
  const mask = ({ message, help }: Failure): Failure =>
    new Failure(masked(message, job.secrets), masked(help, job.secrets));
  const { deployer } = task;
  const subject = deployer && job.failures.length > 0 ? deployableOf(deployer) : task.subject;
  const failed = [{ subject, failures: job.failures }, ...job.parts]
    .filter(({ failures }) => failures.length > 0)
    .flatMap(({ subject, failures }) => {
      if (typeof subject === 'string') return failedGap(subject, failures.map(mask));
      if (subject) for (const failure of failures) unrendered.note(subject, mask(failure));
      return [];
    });
  return [...failed, ...job.gaps];
}

function failedGap(file: string, failures: Failure[]): Gap {
  const folder = isKustomizationFile(file) ? posix.dirname(file) : chartPathOf(file);
  return {
    id: `render-failed:${file}`,
    message: `${folder === '.' ? file : folder} could not be rendered: ${reasonsOf(failures)}`,
    help: helpOf(failures),
    location: { file },
    namespaces: ['*'],
  };
}

function eventOf(manifest: Manifest, followed: boolean): InputEvent {
  const { value, locate, file, environment, secrets } = manifest;
  const object = dropNulls(structuredClone(value));
  if (isSopsFile(object) && !dropEncrypted(object)) {
    const { file: source, line } = locate([]);
    const reason = 'SOPS has encrypted the whole manifest';
    return { type: 'gap', gap: fileGap(source, { cause: 'encrypted', reason, line, others: 0 }) };
  }
  const origin = { file, rendered: true, followed, locate, environment, secrets };
  return { type: 'resource', object, origin };
}
