// Reads one JSON object out of many. WebAssembly finds its end, checks it and drops what no rule
// reads, several times faster than `JSON.parse`, which is left with the rest.
import { type Outline, type Twin, TWIN_FIELDS } from '../../../kube/input.js';
import type { Fields } from '../../../kube/object.js';
import { COMMA, countLines, OPEN_BRACE, skipBlanks } from '../bytes.js';
import { tidy } from '../tidy.js';
import { type Excerpt, Skimmer } from './skimmer.js';
import { twinMatcher } from './twins.js';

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
    addTwins(skimmed, text, bytes, (at) => skimmer.read(bytes, at, outline));
  return skimmed;
}

function startSkimmer(): Skimmer | false {
  try {
    return new Skimmer();
  } catch {
    // WebAssembly is missing under --jitless, and reserves more addresses than `ulimit -v` may allow.
    return false;
  }
}

function addTwins(
  skimmed: Skimmed,
  text: string,
  bytes: Buffer,
  read: (start: number) => Excerpt | string,
): void {
  const match = twinMatcher(text, skimmed.value, TWIN_FIELDS);
  while (match && bytes[skimmed.end] === COMMA) {
    const start = skipBlanks(bytes, skimmed.end + 1);
    const next = bytes[start] === OPEN_BRACE && read(start);
    if (typeof next !== 'object') return;
    const values = match(next.text);
    if (values?.[0] === undefined) return;
    (skimmed.twins ??= []).push({ name: values[0], node: values[1] });
    skimmed.lineBreaks += countLines(bytes, skimmed.end, start) + next.lineBreaks;
    skimmed.end = next.end;
  }
}
