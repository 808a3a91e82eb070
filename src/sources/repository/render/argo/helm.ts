// An Argo CD source that is a chart.
import { valueAt } from '../../../../model/object.js';
import { pathIn } from '../../checkouts.js';
import { Failure, missingPath } from '../../failure.js';
import { isRemote } from '../../kustomization.js';
import { itemsOf, listAt, partOf, textAt, type Written } from '../../written.js';
import type { Chart } from '../helm/chart.js';
import { renderRelease } from '../helm/release.js';
import { settingOf, valuesFile, valuesIn, valuesInChart } from '../helm/values.js';
import type { Job } from '../job.js';
import { ASK_ARGO, rootOf, type App } from './app.js';

/** Where a chart lies in its git repository. */
interface Place {
  root: string;
  folder: string;
}

const GLOB = /[*?[]/;

export async function renderChart(
  job: Job,
  app: App,
  source: Written,
  chart: Chart,
  place?: Place,
): Promise<void> {
  const helm = partOf(source, 'helm');
  const namespace = textAt(helm.value, 'namespace') ?? app.namespace;
  const expanded = (text = ''): string =>
    text
      .replace(/\$\{?ARGOCD_APP_NAMESPACE\b\}?/g, namespace ?? '')
      .replace(/\$\{?ARGOCD_APP_NAME\b\}?/g, app.name);

  const named = itemsOf(helm, 'valueFiles').map((entry) => {
    const name = expanded(textAt(entry.value));
    return { entry, name, paths: filesCalled(job, app, name, place) };
  });
  // A file that is also named outright keeps that place in the order.
  const outright = named.flatMap(({ name, paths = [] }) => (GLOB.test(name) ? [] : paths));
  const files = named.flatMap(({ entry, name, paths }) => {
    const found = paths
      ?.filter((path) => !GLOB.test(name) || !outright.includes(path))
      .flatMap((path) => valuesFile(job, path));
    const values = paths?.length === 0 ? undefined : (found ?? valuesInChart(chart, name, entry));
    if (!values && !valueAt(helm.value, ['ignoreMissingValueFiles'])) throw missingPath(name);
    return values ?? [];
  });
  const inline = valueAt(helm.value, ['valuesObject'])
    ? [partOf(helm, 'valuesObject')]
    : valuesIn(partOf(helm, 'values'));
  const parameters = itemsOf(helm, 'parameters').map((each) => {
    const value = { ...partOf(each, 'value'), value: expanded(textAt(each.value, 'value')) };
    const flag = valueAt(each.value, ['forceString']) ? 'set-string' : 'set';
    return settingOf(textAt(each.value, 'name') ?? '', value, flag);
  });
  const fileParameters = listAt(helm.value, 'fileParameters').map((each) => {
    const name = expanded(textAt(each, 'path'));
    const [path] = filesCalled(job, app, name, place) ?? [];
    if (path === undefined) throw missingPath(name);
    return settingOf(textAt(each, 'name') ?? '', job.disk.text(path), 'set-file');
  });
  await renderRelease(job, chart, {
    ...app.lineage,
    name: textAt(helm.value, 'releaseName') ?? app.name,
    namespace,
    values: [...files, ...inline],
    settings: [...parameters, ...fileParameters],
    skipCrds: valueAt(helm.value, ['skipCrds']) === true,
    apiVersions: listAt(helm.value, 'apiVersions'),
    at: app.manifest,
  });
}

/** The files on disk that a name or a glob stands for. Undefined for one inside a pulled chart. */
function filesCalled(job: Job, app: App, name: string, place?: Place): string[] | undefined {
  if (isRemote(name)) throw new Failure(`its values are at ${name}`, ASK_ARGO);
  const filesIn = (folder: string, glob: string): string[] =>
    job.disk.matching(folder, glob).filter((path) => job.disk.isFile(path));
  const [, alias, path = ''] = /^\$([^/]+)\/(.*)/.exec(name) ?? [];
  if (alias) {
    const lender = app.sources.find(({ value }) => textAt(value, 'ref') === alias);
    if (!lender) throw new Failure(`no source has \`ref: ${alias}\``, 'Add that source.');
    // The file itself may be one that is allowed to be missing.
    const [top = '.'] = pathIn('.', path).split('/');
    return filesIn(rootOf(job, app.manifest, lender.value, top), pathIn('.', path));
  }
  if (!place) return undefined;
  return name.startsWith('/') ? filesIn(place.root, name.slice(1)) : filesIn(place.folder, name);
}
