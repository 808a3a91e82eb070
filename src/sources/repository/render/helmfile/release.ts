// Renders the releases that Helmfile has worked out.
import { posix } from 'node:path';
import { isFields, valueAt } from '../../../../model/object.js';
import { helmfileChart } from '../../chart-refs.js';
import { CHART_FILE } from '../../charts.js';
import type { Disk } from '../../disk.js';
import { Failure, RENDER_YOURSELF } from '../../failure.js';
import { helmfileDeployable, TEMPLATED, withoutActions } from '../../helmfile-text.js';
import {
  documentsIn,
  itemsOf,
  listAt,
  mergeValues,
  partOf,
  textAt,
  type Written,
} from '../../written.js';
import { localChart, withRemoteChart } from '../helm/job-charts.js';
import { renderRelease, type Release } from '../helm/release.js';
import { settingOf, type Setting } from '../helm/values.js';
import { addAll, attempt, deploy, partOfJob, type Job } from '../job.js';
import { buildOverlay, type Edits } from '../kustomize/build.js';
import { layerFor } from '../kustomize/folders.js';
import { secretsIn } from '../secrets.js';
import { fieldAt, trace } from '../trace.js';
import { valuesFilesOf, type State } from './states.js';

const UNFOLLOWED_FIELDS = ['transformers', 'dependencies', 'postRenderer'];

export async function followReleases(job: Job, state: State): Promise<void> {
  const releases = listAt(state.filled, 'releases').map((value, index) => {
    const written = writtenRelease(job.disk, state.file, textAt(value, 'name'));
    const files = valuesFilesOf(job.disk, state, valueAt(state.named, ['releases', index]));
    addAll(job.replaced, files);
    const locate: Written['locate'] = (path) => {
      const inFiles = files.toReversed().flatMap((file) => withoutActions(job.disk.peek(file)));
      return trace([written, ...inFiles], fieldAt(value, path)) ?? written.locate([]);
    };
    return { spec: { value, locate }, files };
  });
  const installed = releases.filter(({ spec }) => isInstalled(state, spec.value));
  await Promise.all(
    installed.map(({ spec, files }) => {
      const part = partOfJob(job, helmfileDeployable(state.file, spec));
      return attempt(part, () => render(part, state, spec, releaseOf(job, state, spec, files)));
    }),
  );
}

function isInstalled(state: State, release: unknown): boolean {
  const condition = textAt(release, 'condition')?.split('.');
  const isOff = condition && valueAt(state.filled, ['renderedvalues', ...condition]) !== true;
  return !isOff && valueAt(release, ['installed']) !== false;
}

function releaseOf(job: Job, state: State, spec: Written, valuesFiles: string[]): Release {
  const { file, environment, filled } = state;
  const hasSecrets = listAt(state.named, 'environments', environment, 'secrets').length > 0;
  return {
    name: textAt(spec.value, 'name') ?? '',
    namespace: textAt(spec.value, 'namespace') ?? textAt(filled, 'namespace'),
    file,
    entry: file,
    environment: `${file} (${environment})`,
    values: [...itemsOf(spec, 'values'), ...itemsOf(spec, 'secrets')],
    settings: [...settingsOf(job, file, spec, 'set'), ...settingsOf(job, file, spec, 'setString')],
    secrets: secretsIn([
      valueAt(spec.value, ['secrets']),
      hasSecrets && valueAt(filled, ['renderedvalues']),
      valuesFiles.map((each) => lookedUp(job.disk.peek(each), listAt(spec.value, 'values'))),
    ]),
    postRenderers: patchesOf(job, file, spec),
    apiVersions: [filled, spec.value].flatMap((each) => listAt(each, 'apiVersions')),
    at: spec,
  };
}

/** The values that Helmfile took from a store of secrets, where the file has only references. */
function lookedUp(file: Written<string>, filled: unknown[]): unknown[] {
  const marks = file.value.includes('fetchSecretValue') ? ['ref+', TEMPLATED] : ['ref+'];
  const below = (written: unknown, value: unknown): unknown[] => {
    if (typeof written === 'object' && written !== null) {
      return Object.entries(written).flatMap(([key, child]) => below(child, valueAt(value, [key])));
    }
    return marks.some((mark) => String(written).includes(mark)) ? [value] : [];
  };
  return withoutActions(file).flatMap(({ value }) => filled.flatMap((each) => below(value, each)));
}

async function render(job: Job, state: State, spec: Written, release: Release): Promise<void> {
  const { disk } = job;
  for (const field of UNFOLLOWED_FIELDS.filter((each) => valueAt(spec.value, [each]))) {
    job.failures.push(new Failure(`its \`${field}\` field was left out`, RENDER_YOURSELF));
  }
  const chart = textAt(spec.value, 'chart') ?? '';
  const path = disk.join(posix.dirname(state.file), chart);
  if (disk.isFolder(path) && !disk.isFile(posix.join(path, CHART_FILE))) {
    const value = mergeValues({ namespace: release.namespace }, release.postRenderers?.[0]?.value);
    const build = { ...release, top: layerFor(disk, path), edits: { ...spec, value } };
    deploy(job, await buildOverlay(job, build));
  } else if (disk.exists(path) || /^[./]/.test(chart)) {
    await renderRelease(job, await localChart(job, path), release);
  } else {
    const ref = helmfileChart(spec, listAt(state.filled, 'repositories'));
    await withRemoteChart(job, ref, undefined, (pulled) => renderRelease(job, pulled, release));
  }
}

function writtenRelease(disk: Disk, file: string, name?: string): Written {
  const inFile = withoutActions(disk.peek(file)).flatMap((each) => itemsOf(each, 'releases'));
  const written = inFile.find(({ value }) => textAt(value, 'name') === name);
  return written ?? { value: {}, locate: () => ({ file }) };
}

function settingsOf(
  job: Job,
  file: string,
  release: Written,
  field: 'set' | 'setString',
): Setting[] {
  return itemsOf(release, field).map((each) => {
    const name = textAt(each.value, 'name') ?? '';
    const path = textAt(each.value, 'file');
    if (path) return settingOf(name, textBeside(job.disk, file, path), 'set-file');
    const value = partOf(each, valueAt(each.value, ['values']) ? 'values' : 'value');
    return settingOf(name, value, field === 'set' ? 'set' : 'set-string');
  });
}

function patchesOf(job: Job, file: string, release: Written): Edits[] {
  const entries = ['strategicMergePatches', 'jsonPatches']
    .flatMap((field) => itemsOf(release, field))
    .flatMap((each) =>
      isFields(each.value) ? [each] : documentsIn(textBeside(job.disk, file, String(each.value))),
    );
  const bodies = entries.map((each) =>
    valueAt(each.value, ['patch']) ? partOf(each, 'patch') : each,
  );
  const patches = entries.map(({ value }, index) => ({
    target: valueAt(value, ['target']),
    patch: bodies[index]?.value,
  }));
  const locate: Written['locate'] = ([, index, , ...rest]) =>
    bodies[Number(index)]?.locate(rest) ?? release.locate([]);
  return patches.length > 0 ? [{ value: { patches }, locate }] : [];
}

function textBeside(disk: Disk, file: string, name: string): Written<string> {
  return disk.text(disk.join(posix.dirname(file), name));
}
