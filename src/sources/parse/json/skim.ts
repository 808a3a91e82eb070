// Reads JSON objects out of a list. WebAssembly finds their ends, checks them and drops what no rule
// reads, several times faster than `JSON.parse`, which is left with the rest.
import { type Outline, type Twin, TWIN_FIELDS } from '../../../kube/input.js';
import { type Fields, type Path, valueAt } from '../../../kube/object.js';
import { countLines, skipBlanks } from '../bytes.js';
import { tidy } from '../tidy.js';
import * as layout from './layout.js';
import { Skimmer } from './skimmer.js';

export interface Skimmed {
  /** Has no null fields. */
  value: Fields;
  start: number;
  /** Where its own text ends. */
  valueEnd: number;
  twins: Twin[] | undefined;
  /** Where its last twin ends, or it does. */
  end: number;
  /** The line breaks from the start of the run to `start`, and to `end`. */
  linesBefore: number;
  lineBreaks: number;
}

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

  const { numbers, shift } = excerpt;
  const values: unknown[] = JSON.parse(excerpt.text);
  const run: Skimmed[] = [];
  for (let row = 0, next = 0; row < numbers.length; row += layout.ITEM_NUMBERS) {
    const flags = numbers[row + layout.ITEM_FLAGS] as number;
    const value = values[next++] as Fields;
    const item: Skimmed = {
      value: flags & layout.HAS_NULLS ? tidy(value) : value,
      start: (numbers[row + layout.START] as number) - shift,
      valueEnd: (numbers[row + layout.VALUE_END] as number) - shift,
      twins: flags & layout.HAS_TWINS ? twinsOf(value, values[next++] as TwinValues) : undefined,
      end: (numbers[row + layout.END] as number) - shift,
      linesBefore: numbers[row + layout.LINES_BEFORE] as number,
      lineBreaks: numbers[row + layout.LINE_BREAKS] as number,
    };
    const isEnough =
      !(flags & layout.IS_OUTLINE) ||
      (outline?.covers(value) && (item.twins || item.end === item.valueEnd));
    const before = run.length;
    if (isEnough && value.items === undefined) run.push(item);
    else if (!isEnough) run.push(...readWhole(bytes, item));
    if (run.length === before || run.at(-1)?.end !== item.end) break;
  }
  return run;
}

/** The line of `path` or of its nearest parent in valid JSON. Undefined leaves it to the caller. */
export function jsonLineOf(bytes: Buffer, path: Path): number | undefined {
  return skimmer()?.lineOf(bytes, path);
}

/** The object and each of its twins, without an outline. */
function readWhole(bytes: Buffer, { start, end, linesBefore }: Skimmed): Skimmed[] {
  const items: Skimmed[] = [];
  for (let at = start, lines = linesBefore; at < end;) {
    const [item] = skim(bytes, at, undefined, false);
    if (typeof item !== 'object') break;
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

/** The `TWIN_FIELDS` of the model and then of each twin, with 0 for any that is not a text. */
type TwinValues = (string | 0)[];

/** Undefined when the model has no name, or a duplicate key hides a field that the skimmer saw. */
function twinsOf(model: Fields, values: TwinValues): Twin[] | undefined {
  const fields = TWIN_FIELDS.length;
  if (values[0] === 0) return undefined;
  for (let at = 0; at < fields; at++) {
    if ((valueAt(model, TWIN_FIELDS[at] as Path) ?? 0) !== values[at]) return undefined;
  }
  const twins = [];
  for (let at = fields; at < values.length; at += fields)
    twins.push({ name: values[at] as string, node: values[at + 1] || undefined });
  return twins;
}
