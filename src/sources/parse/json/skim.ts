// Reads one JSON object out of many. WebAssembly finds its end, checks it and drops what no rule
// reads, several times faster than `JSON.parse`, which is left with the rest.
import { type Outline, type Twin, TWIN_FIELDS } from '../../../kube/input.js';
import { type Fields, type Path, valueAt } from '../../../kube/object.js';
import { tidy } from '../tidy.js';
import { type Excerpt, Skimmer } from './skimmer.js';

export interface Skimmed {
  /** Has no null fields. */
  value: Fields;
  /** Where its own text ends. */
  valueEnd: number;
  twins?: Twin[];
  /** These two take in its twins. */
  end: number;
  lineBreaks: number;
}

let shared: Skimmer | false | undefined;

/**
 * The object that opens at `start`, or its outline. `cut-off` means that more bytes may help.
 * Undefined leaves it to the caller: it is broken, large, a list, or past a limit.
 */
export function skim(
  bytes: Buffer,
  start: number,
  outline: Outline | undefined,
  isInList: boolean,
): Skimmed | 'cut-off' | undefined {
  const skimmer = (shared ??= startSkimmer());
  if (!skimmer) return undefined;
  const excerpt = skimmer.read(bytes, start, outline);
  if (excerpt === 'needed-whole') return skim(bytes, start, undefined, isInList);
  if (typeof excerpt === 'string') return excerpt === 'cut-off' ? excerpt : undefined;

  const { text, end, lineBreaks, hasNulls } = excerpt;
  const value = hasNulls ? tidy(JSON.parse(text)) : JSON.parse(text);
  if (outline && !outline.covers(value)) return skim(bytes, start, undefined, isInList);
  if (value.items !== undefined) return undefined;
  const skimmed = { value, valueEnd: end, twins: undefined, end, lineBreaks };
  if (isInList && outline?.allowsTwins && value.kind === 'Pod')
    addTwins(skimmed, skimmer.twins(start, end));
  return skimmed;
}

/** The line of `path` or of its nearest parent in valid JSON. Undefined leaves it to the caller. */
export function jsonLineOf(bytes: Buffer, path: Path): number | undefined {
  const skimmer = (shared ??= startSkimmer());
  return skimmer ? skimmer.lineOf(bytes, path) : undefined;
}

function startSkimmer(): Skimmer | false {
  try {
    return new Skimmer();
  } catch {
    // WebAssembly is missing under --jitless, and reserves more addresses than `ulimit -v` may allow.
    return false;
  }
}

function addTwins(skimmed: Skimmed, excerpt: Excerpt | undefined): void {
  if (!excerpt) return;
  const values: (string | 0)[] = JSON.parse(excerpt.text);
  // A duplicate key may hide the field that the skimmer saw.
  const agrees = (path: Path, at: number): boolean =>
    (valueAt(skimmed.value, path) ?? 0) === values[at];
  if (values[0] === 0 || !TWIN_FIELDS.every(agrees)) return;
  skimmed.twins = [];
  for (let at = TWIN_FIELDS.length; at < values.length; at += TWIN_FIELDS.length)
    skimmed.twins.push({ name: values[at] as string, node: values[at + 1] || undefined });
  skimmed.lineBreaks += excerpt.lineBreaks;
  skimmed.end = excerpt.end;
}
