// The pods of one owner come in a row, and most of their bytes are the same. Comparing those costs
// far less than skimming them, so only the holes that differ are read.
import { HOLES_AT, VARYING_AT } from '../src/sources/parse/json/layout';
import { BACKSLASH, CLOSE_BRACKET, COMMA, OPEN_BRACE, OPEN_BRACKET, QUOTE, ZERO } from './bytes';
import {
  areHolesFull,
  DEPTH,
  END,
  FIELD,
  HOLE_BYTES,
  holesEnd,
  isText,
  LINES,
  NO_FIELD,
  START,
} from './holes';
import {
  lineBreaks,
  passRestOfString,
  passValue,
  readString,
  skipBlanks,
  moveTo,
  outputEnd,
  write,
} from './skim';

/**
 * The model is the object last skimmed. Gives the end of its last twin, or its own. If it has any,
 * writes a list with the varying fields of the model and of each twin.
 */
export function readTwins(model: usize, modelEnd: usize, modelLines: i32, fields: i32): usize {
  if (areHolesFull()) return modelEnd;
  let end = modelEnd;
  let output = outputEnd;
  let lines = lineBreaks;
  memory.fill(VARYING_AT, 0, fields * 4);
  for (let hole: usize = HOLES_AT; hole < holesEnd; hole += HOLE_BYTES)
    noteField(hole, load<usize>(hole, START));
  write(COMMA);
  writeFields(OPEN_BRACKET, fields);
  while (load<u8>(end) == COMMA) {
    const twinEnd = matchTwin(skipBlanks(end + 1), model, modelEnd);
    if (!twinEnd) break;
    writeFields(COMMA, fields);
    end = twinEnd;
    moveTo(outputEnd, lineBreaks + modelLines);
    output = outputEnd;
    lines = lineBreaks;
  }
  moveTo(output, lines);
  if (end != modelEnd) write(CLOSE_BRACKET);
  return end;
}

/** The end of the twin at `at`, or 0 if there is none. Notes where its varying fields are. */
function matchTwin(at: usize, model: usize, modelEnd: usize): usize {
  let different = firstDifference(model, modelEnd, at);
  for (let hole: usize = HOLES_AT; hole < holesEnd; hole += HOLE_BYTES) {
    const start = load<usize>(hole, START);
    if (different < start) return 0;
    const value = at + (start - model);
    if (!noteField(hole, value)) return 0;
    // A number may also differ just after its end, by going on.
    if (different > load<usize>(hole, END)) continue;
    model = load<usize>(hole, END);
    at = matchButTexts(start, model, value);
    if (!at) {
      at = passValue(value, load<i32>(hole, DEPTH));
      if (!at) return 0;
      moveTo(outputEnd, lineBreaks - load<i32>(hole, LINES));
    }
    different = firstDifference(model, modelEnd, at);
  }
  return different == modelEnd ? at + (modelEnd - model) : 0;
}

/** The end of the object or list at `at`, if it differs from the model's only inside strings. */
function matchButTexts(model: usize, modelEnd: usize, at: usize): usize {
  if (load<u8>(model) != OPEN_BRACE && load<u8>(model) != OPEN_BRACKET) return 0;
  let quotes = 0;
  while (true) {
    const bytes = v128.load(model);
    // Quotes are counted to tell the inside of a string, so the rest of one with an escape is read.
    const stops = v128.or(i8x16.ne(bytes, v128.load(at)), i8x16.eq(bytes, i8x16.splat(BACKSLASH)));
    const same: usize = ctz(i8x16.bitmask(stops) | (1 << 16));
    if (model + same >= modelEnd) return at + (modelEnd - model);
    const marks = i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(QUOTE)));
    if (same == 16) {
      quotes += popcnt(marks);
      model += 16;
      at += 16;
      continue;
    }
    if ((quotes + popcnt(marks & ((1 << (<i32>same)) - 1))) % 2 == 0) return 0;
    model = passRestOfString(model + same);
    at = passRestOfString(at + same);
    if (!at) return 0;
    quotes = 0;
  }
}

/** False if the hole is a varying field and the value is no text. */
// @inline
function noteField(hole: usize, value: usize): bool {
  const field = load<i32>(hole, FIELD);
  if (field == NO_FIELD) return true;
  store<usize>(VARYING_AT + field * 4, value);
  return isText(value);
}

/** In the model, or its end. The zero byte after the input differs from any JSON. */
// @inline
function firstDifference(model: usize, modelEnd: usize, other: usize): usize {
  while (model < modelEnd) {
    const low = i8x16.bitmask(i8x16.ne(v128.load(model), v128.load(other)));
    const high = i8x16.bitmask(i8x16.ne(v128.load(model, 16), v128.load(other, 16)));
    if (low | high) return min<usize>(model + ctz(low | (high << 16)), modelEnd);
    model += 32;
    other += 32;
  }
  return modelEnd;
}

function writeFields(opening: u8, fields: i32): void {
  for (let field = 0; field < fields; field++) {
    write(field == 0 ? opening : COMMA);
    const value = load<usize>(VARYING_AT + field * 4);
    if (value) readString(value);
    else write(ZERO);
  }
}
