// Charts that no release installs, and the values that `--values` gives them.
import { posix } from 'node:path';
import { ScanError } from '../../../../model/errors.js';
import { CHART_FILE, packagedChart } from '../../charts.js';
import type { Disk } from '../../disk.js';
import { Failure, RENDER_YOURSELF, shellWord } from '../../failure.js';
import { textAt } from '../../written.js';
import { attempt, partOfJob, type Job } from '../job.js';
import { localChart } from './job-charts.js';
import { renderRelease } from './release.js';
import { valuesFile } from './values.js';

export interface GivenValues {
  file: string;
  /** Absent when the flag names none. */
  chart?: string;
}

/** `file` is the chart's `Chart.yaml`, or its package. */
export function chartPathOf(file: string): string {
  return posix.basename(file) === CHART_FILE ? posix.dirname(file) : file;
}

export async function renderBareChart(
  job: Job,
  file: string,
  valuesFiles: string[],
): Promise<void> {
  const path = chartPathOf(file);
  // A chart that cannot be put together is one gap, however many values files it has.
  if (!(await attempt(partOfJob(job, file), () => localChart(job, path)))) return;
  const values = valuesFiles.flatMap((each) => valuesFile(job, each));
  const environment = valuesFiles.at(-1) ?? path;
  const release = {
    name: 'release',
    values,
    file,
    environment,
    entry: environment,
    at: { locate: () => ({ file }) },
  };
  try {
    await renderRelease(job, await localChart(job, path), release);
  } catch (error) {
    if (!(error instanceof Failure) || error.help !== RENDER_YOURSELF) throw error;
    const flag = `--values ${shellWord(path)}=FILE`;
    throw new Failure(
      error.message,
      `Give the chart all the values that it is installed with, as ${flag} for each file.`,
    );
  }
}

export function givenValues(disk: Disk, flags: string[], charts: string[]): GivenValues[] {
  return flags.flatMap((flag) => {
    const [, name, path = flag] = (!disk.exists(flag) && /^(.+?)=(.+)$/.exec(flag)) || [];
    if (!disk.isFile(path)) {
      throw new ScanError(`Cannot read ${path}: no such file. Check --values.`);
    }
    const file = disk.join(path);
    const isNamed = (chart: string): boolean =>
      name === undefined ||
      chartPathOf(chart) === disk.join(name) ||
      (packagedChart(chart)?.name ?? textAt(disk.peekDocuments(chart)[0]?.value, 'name')) === name;
    const named = charts.filter(isNamed);
    if (named.length === 0) {
      throw new ScanError(
        `--values ${flag} is for no chart: none ${name ? `called ${name} ` : ''}is among the paths.`,
      );
    }
    return name === undefined ? [{ file }] : named.map((chart) => ({ file, chart }));
  });
}
