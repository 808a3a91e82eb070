// Turns what wasm/run.ts wrote into objects.
import { type Twin, TWIN_FIELDS } from '../../../kube/input.js';
import { type Fields, type Path, valueAt } from '../../../kube/object.js';
import { tidy } from '../tidy.js';
import * as layout from './layout.js';
import type { Excerpt } from './skimmer.js';

export interface Skimmed {
  /** Has no null fields. */
  value: Fields;
  isOutline: boolean;
  start: number;
  /** Where its own text ends. */
  valueEnd: number;
  /** Undefined also when they cannot be told, and then `end` is past `valueEnd`. */
  twins: Twin[] | undefined;
  /** Where its last twin ends, or it does. */
  end: number;
  /** The line breaks from the start of the run to `start`, and to `end`. */
  linesBefore: number;
  lineBreaks: number;
}

/** The `TWIN_FIELDS` of the model and then of each twin, with 0 for any that is not a text. */
type TwinValues = (string | 0)[];

export function itemsOf({ text, numbers, shift }: Excerpt): Skimmed[] {
  const values: unknown[] = JSON.parse(text);
  const items: Skimmed[] = [];
  for (let row = 0, next = 0; row < numbers.length; row += layout.ITEM_NUMBERS) {
    const flags = numbers[row + layout.ITEM_FLAGS] as number;
    const value = values[next++] as Fields;
    items.push({
      value: flags & layout.HAS_NULLS ? tidy(value) : value,
      isOutline: (flags & layout.IS_OUTLINE) !== 0,
      start: (numbers[row + layout.START] as number) - shift,
      valueEnd: (numbers[row + layout.VALUE_END] as number) - shift,
      twins: flags & layout.HAS_TWINS ? twinsOf(value, values[next++] as TwinValues) : undefined,
      end: (numbers[row + layout.END] as number) - shift,
      linesBefore: numbers[row + layout.LINES_BEFORE] as number,
      lineBreaks: numbers[row + layout.LINE_BREAKS] as number,
    });
  }
  return items;
}

/** Undefined when the model lacks a name or a uid, or a duplicate key hides a field that the skimmer saw. */
function twinsOf(model: Fields, values: TwinValues): Twin[] | undefined {
  const fields = TWIN_FIELDS.length;
  if (values[0] === 0 || values[2] === 0) return undefined;
  for (let at = 0; at < fields; at++) {
    if ((valueAt(model, TWIN_FIELDS[at] as Path) ?? 0) !== values[at]) return undefined;
  }
  const twins = [];
  for (let at = fields; at < values.length; at += fields)
    twins.push({
      name: values[at] as string,
      node: values[at + 1] || undefined,
      uid: values[at + 2] as string,
    });
  return twins;
}
