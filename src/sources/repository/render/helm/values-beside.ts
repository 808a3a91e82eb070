// Finds the values files that are for a chart, though nothing names them.
import { posix } from 'node:path';
import { isFields, isKubeObject } from '../../../../model/object.js';
import { CHART_FILE } from '../../charts.js';
import { isWithin, type Disk } from '../../disk.js';
import { isHelmfile } from '../../helmfile-text.js';
import { isKustomizationFile } from '../../kustomization.js';
import { entriesAt, listAt, textAt } from '../../written.js';
import type { Survey } from '../survey.js';
import { chartPathOf } from './bare-charts.js';

const NO_VALUES =
  /^((templates|charts|crds|ci|tests?|files|\.\w+)\/|(Chart|values|requirements)\.yaml$|\.)/;
const MAY_BE_VALUES = /\.ya?ml$|values[^/]*(?<!schema)\.json$/;
const CALLED_VALUES = /values/i;

/**
 * In the chart's folder, or next to it where no other chart is, a file's name or one key is enough.
 * Further off, the chart must know every key, and be the only one or be named by the path. A chart
 * that `isBare` also takes what names no chart, since nothing else would give it values.
 */
export function valuesBeside(
  disk: Disk,
  chart: string,
  { charts, files }: Survey,
  isBare: boolean,
): string[] {
  const folder = chartPathOf(chart);
  const parent = posix.dirname(folder);
  const others = charts.filter((other) => other !== chart).map(chartPathOf);
  const inner = others.filter((other) => isWithin(folder, other));
  const isAlone = !others.some((other) => posix.dirname(other) === parent);
  let known: Set<string> | undefined;
  const isKnown = (key: string): boolean => (known ??= keysOfChart(disk, folder)).has(key);

  function isBeside(file: string): boolean {
    if (isWithin(folder, file)) {
      const name = posix.relative(folder, file);
      if (NO_VALUES.test(name) || inner.some((other) => isWithin(other, file))) return false;
      const keys = keysOfValues(disk, file);
      return keys !== undefined && (CALLED_VALUES.test(name) || keys.some(isKnown));
    }
    if (isAlone && posix.dirname(file) === parent && CALLED_VALUES.test(posix.basename(file))) {
      return keysOfValues(disk, file) !== undefined;
    }
    const isNamed = (path: string): boolean => hasWord(file, posix.basename(path));
    const isMeant = others.length === 0 || isNamed(folder) || (isBare && !others.some(isNamed));
    if (!isMeant || others.some((other) => isWithin(other, file))) return false;
    const keys = keysOfValues(disk, file) ?? [];
    return keys.length > 0 && keys.every(isKnown);
  }

  return files.filter((file) => MAY_BE_VALUES.test(file) && isBeside(file));
}

function hasWord(path: string, word: string): boolean {
  const spaced = (text: string): string => ` ${text.replace(/[-_./]/g, ' ')} `;
  return spaced(path).includes(spaced(word));
}

/** Undefined for a file that is empty or something else. One that does not parse has no keys. */
function keysOfValues(disk: Disk, file: string): string[] | undefined {
  const text = disk.peek(file).value;
  const isEmpty = !/^\s*[^#\s]/m.test(text);
  if (isEmpty || isKustomizationFile(file) || isHelmfile(file, text)) return undefined;
  const value = disk.peekDocuments(file)[0]?.value;
  if (isKubeObject(value)) return undefined;
  return isFields(value) ? Object.keys(value) : [];
}

/** The top keys that its defaults, templates and dependencies have. */
function keysOfChart(disk: Disk, folder: string): Set<string> {
  const valueOf = (name: string): unknown => disk.peekDocuments(posix.join(folder, name))[0]?.value;
  const inTemplates = disk
    .matching(folder, 'templates/**')
    .flatMap((file) => disk.peek(file).value.match(/(?<=\.Values\.)\w+/g) ?? []);
  const subcharts = listAt(valueOf(CHART_FILE), 'dependencies').flatMap(
    (each) => textAt(each, 'alias') ?? textAt(each, 'name') ?? [],
  );
  const defaults = entriesAt(valueOf('values.yaml')).map(([key]) => key);
  return new Set(['global', ...defaults, ...inTemplates, ...subcharts]);
}
