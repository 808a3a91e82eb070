// Reads JSON objects out of a list. WebAssembly finds their ends, checks them and drops what no rule
// reads, several times faster than `JSON.parse`, which is left with the rest.
import type { Outline } from '../../../kube/input.js';
import type { Path } from '../../../kube/object.js';
import { countLines, skipBlanks } from '../bytes.js';
import { itemsOf, type Skimmed } from './excerpt.js';
import { walkToLine } from './lines.js';
import { Skimmer } from './skimmer.js';

let shared: Skimmer | false | undefined;

/**
 * The object that opens at `start`, or its outline, and in a list some of those that follow.
 * `cut-off` means that more bytes may help. An empty run leaves the object to the caller: it is
 * broken, large, a list, or past a limit.
 */
export function skim(
  bytes: Buffer,
  start: number,
  outline: Outline | undefined,
  isInList: boolean,
): Skimmed[] | 'cut-off' {
  const excerpt = skimmer()?.read(bytes, start, outline, isInList) ?? 'declined';
  if (typeof excerpt === 'string') return excerpt === 'cut-off' ? excerpt : [];

  const run: Skimmed[] = [];
  for (const item of itemsOf(excerpt)) {
    if (item.isOutline && !isEnough(item, outline)) run.push(...readWhole(bytes, item));
    // The skimmer declines a list, unless its key has an escape.
    else if (item.value.items === undefined) run.push(item);
    if (run.at(-1)?.end !== item.end) break;
  }
  return run;
}

/** All of the one object that opens at `start`. Undefined also when it is cut off. */
export function skimWhole(bytes: Buffer, start: number): Skimmed | undefined {
  const run = skim(bytes, start, undefined, false);
  return run === 'cut-off' ? undefined : run[0];
}

/** The line of `path` or of its nearest parent in valid JSON, counted from 1. */
export function jsonLineOf(bytes: Buffer, path: Path): number {
  return skimmer()?.lineOf(bytes, path) ?? walkToLine(bytes, path);
}

function isEnough({ value, twins, valueEnd, end }: Skimmed, outline: Outline | undefined): boolean {
  if (!outline?.covers(value)) return false;
  return end === valueEnd || (twins !== undefined && value.kind === 'Pod');
}

/** The object and each of its twins, without an outline. */
function readWhole(bytes: Buffer, { start, end, linesBefore }: Skimmed): Skimmed[] {
  const items: Skimmed[] = [];
  for (let at = start, lines = linesBefore; at < end;) {
    const item = skimWhole(bytes, at);
    if (!item) break;
    items.push({ ...item, linesBefore: lines, lineBreaks: lines + item.lineBreaks });
    at = skipBlanks(bytes, item.end + 1);
    lines += item.lineBreaks + countLines(bytes, item.end, at);
  }
  return items;
}

function skimmer(): Skimmer | undefined {
  try {
    shared ??= new Skimmer();
  } catch {
    // WebAssembly is missing under --jitless, and reserves more addresses than `ulimit -v` may allow.
    shared = false;
  }
  return shared || undefined;
}
