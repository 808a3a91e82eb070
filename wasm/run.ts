// Skims the objects that follow each other in a list, and writes them as one JSON list.
import {
  END,
  HAS_NULLS,
  HAS_TWINS,
  IS_ASCII,
  IS_OUTLINE,
  ITEM_FLAGS,
  ITEM_NUMBERS,
  ITEMS,
  ITEMS_AT,
  LINES_BEFORE,
  LINE_BREAKS,
  OUTPUT_AT,
  OUTPUT_END,
  RESULT_AT,
  START,
  VALUE_END,
  WAS_CUT_OFF,
} from '../src/sources/parse/json/layout';
import { CLOSE_BRACKET, COMMA, OPEN_BRACE, OPEN_BRACKET } from './bytes';
import {
  CUT_OFF,
  lineBreaks,
  moveTo,
  NEEDS_MORE_THAN_OUTLINE,
  nullsWritten,
  outcome,
  outputEnd,
  skimObject,
  skipBlanks,
  startInput,
  write,
} from './skim';
import { readTwins } from './twins';

/**
 * The first object opens at `at`, and no other after `lastStart`. `end` holds a zero byte. With no
 * `table`, all of each is kept. With `twinFields`, the list of an object's twins comes after it.
 */
export function skimRun(
  at: usize,
  lastStart: usize,
  end: usize,
  table: usize,
  maxItems: i32,
  maxDepth: i32,
  twinFields: i32,
): void {
  startInput(end, maxDepth);
  let items = 0;
  let lines = 0;
  do {
    const outputBefore = outputEnd;
    write(items == 0 ? OPEN_BRACKET : COMMA);
    at = skimItem(at, table, twinFields, ITEMS_AT + items * ITEM_NUMBERS * 4);
    if (!at) {
      moveTo(outputBefore, lines);
      break;
    }
    items++;
    lines = lineBreaks;
    if (load<u8>(at) != COMMA) break;
    at = skipBlanks(at + 1);
  } while (items < maxItems && at <= lastStart && load<u8>(at) == OPEN_BRACE);
  write(CLOSE_BRACKET);

  tell(RESULT_AT, ITEMS, items);
  tell(RESULT_AT, WAS_CUT_OFF, outcome == CUT_OFF ? 1 : 0);
  tell(RESULT_AT, OUTPUT_END, <i32>outputEnd);
  tell(RESULT_AT, IS_ASCII, isOutputAscii() ? 1 : 0);
}

function skimItem(start: usize, table: usize, twinFields: i32, row: usize): usize {
  const outputBefore = outputEnd;
  const linesBefore = lineBreaks;
  let valueEnd = skimObject(start, table);
  if (!valueEnd && outcome == NEEDS_MORE_THAN_OUTLINE) {
    moveTo(outputBefore, linesBefore);
    table = 0;
    valueEnd = skimObject(start, table);
  }
  if (!valueEnd) return 0;

  let flags = (table ? IS_OUTLINE : 0) | (nullsWritten ? HAS_NULLS : 0);
  let end = valueEnd;
  if (table && twinFields) end = readTwins(start, valueEnd, lineBreaks - linesBefore, twinFields);
  if (end != valueEnd) flags |= HAS_TWINS;
  tell(row, START, <i32>start);
  tell(row, VALUE_END, <i32>valueEnd);
  tell(row, END, <i32>end);
  tell(row, LINES_BEFORE, linesBefore);
  tell(row, LINE_BREAKS, lineBreaks);
  tell(row, ITEM_FLAGS, flags);
  return end;
}

function tell(numbers: usize, place: i32, value: i32): void {
  store<i32>(numbers + place * 4, value);
}

function isOutputAscii(): bool {
  let bits = i8x16.splat(0);
  v128.store(outputEnd, bits);
  for (let at: usize = OUTPUT_AT; at < outputEnd; at += 16) bits = v128.or(bits, v128.load(at));
  return i8x16.bitmask(bits) == 0;
}
