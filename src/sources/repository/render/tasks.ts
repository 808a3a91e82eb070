// The work that an entry point or a deployer asks for.
import { deployerTypeOf, type DeployerType } from '../deployers.js';
import { Failure } from '../failure.js';
import { helmfileDeployable } from '../helmfile-text.js';
import { ASK_FLUX_OPERATOR } from '../unrendered.js';
import type { Manifest } from '../written.js';
import { followApplicationSet } from './argo/application-set.js';
import { followApplication } from './argo/application.js';
import { entryOf, followFluxKustomization } from './flux/kustomization.js';
import { followHelmRelease } from './flux/release.js';
import { renderBareChart } from './helm/bare-charts.js';
import { valuesBeside } from './helm/values-beside.js';
import { followHelmfile } from './helmfile/index.js';
import { addAll, deploy, type Job, type RenderContext, type Subject } from './job.js';
import { followK3sChart } from './k3s.js';
import { buildOverlay } from './kustomize/build.js';
import { layerOf } from './kustomize/overlay-files.js';
import type { Survey } from './survey.js';

export interface Task {
  run: (job: Job) => Promise<void>;
  /** Without it or a deployer, its failure is no gap. */
  subject?: Subject;
  deployer?: Manifest;
  /** How many deployers led to it. */
  depth: number;
}

const MAX_DEPTH = 12;
const FOLLOWERS: Record<DeployerType, (job: Job, deployer: Manifest) => Promise<void>> = {
  'flux-kustomizations': followFluxKustomization,
  helmreleases: followHelmRelease,
  applications: followApplication,
  applicationsets: followApplicationSet,
  helmcharts: followK3sChart,
  resourcesets() {
    throw new Failure('only its operator can render it', ASK_FLUX_OPERATOR);
  },
};

/** Undefined for an object that deploys nothing. */
export function deployerTask(deployer: Manifest, depth: number): Task | undefined {
  const type = deployerTypeOf(deployer.value);
  if (!type) return undefined;
  const run = async (job: Job): Promise<void> => {
    if (depth <= MAX_DEPTH) return FOLLOWERS[type](job, deployer);
    const reason = `it lies behind more than ${MAX_DEPTH} others`;
    throw new Failure(reason, 'Look for a chart that deploys itself.');
  };
  return { run, depth, deployer };
}

export function overlayTask(file: string): Task {
  const entry = entryOf(file);
  const run = async (job: Job): Promise<void> => {
    const top = layerOf(job.disk, file);
    deploy(job, await buildOverlay(job, { top, file, entry, environment: entry }));
  };
  return { run, depth: 0, subject: file };
}

export function helmfileTask(file: string): Task {
  return { run: (job) => followHelmfile(job, file), depth: 0, subject: helmfileDeployable(file) };
}

/** With `--values`, or else with its defaults and with each values file that nothing names. */
export function chartTasks(context: RenderContext, survey: Survey, file: string): Task[] {
  const { disk, replaced, tried, unused } = context;
  const isInstalled = (chart: string): boolean => tried.has(chart) || replaced.has(chart);
  const task = (values: string[], subject?: string): Task => ({
    run: (job) => renderBareChart(job, file, values),
    depth: 0,
    subject,
  });
  const isGiven = (each: string): boolean =>
    survey.givenValues.some((given) => given.file === each);
  const files = survey.files.filter((each) => !replaced.has(each) && !isGiven(each));
  const unnamed = valuesBeside(disk, file, { ...survey, files }, !isInstalled(file));
  // Values that name no chart are for the bare ones, but they must not go unused.
  const takesAny = !isInstalled(file) || survey.charts.every(isInstalled);
  const given = survey.givenValues
    .filter(({ chart }) => (chart ? chart === file : takesAny))
    .map((each) => each.file);
  if (given.length > 0) {
    addAll(unused, unnamed);
    return [task(given, file)];
  }
  // A chart may well need values that only those files give.
  const defaults = isInstalled(file) ? [] : [task([], unnamed.length > 0 ? undefined : file)];
  return [...defaults, ...unnamed.map((values) => task([values], values))];
}
