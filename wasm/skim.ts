// Checks one JSON object, and copies it without its blanks and without the fields
// that the table leaves out. Each step returns the address after what it read, or 0 to stop.
import {
  ENTRY_BYTES,
  KEPT,
  LENGTHS_BYTES,
  ONE_OF,
  OUTPUT_AT,
  PREFIX,
  SHOWN,
  VARYING_SHIFT,
  WATCHED,
} from '../src/sources/parse/json/layout';
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  CR,
  DASH,
  DOT,
  LETTER_A,
  LETTER_E,
  LETTER_U,
  LF,
  LOWER_CASE,
  OPEN_BRACE,
  OPEN_BRACKET,
  PLUS,
  QUOTE,
  SPACE,
  TAB,
  ZERO,
} from './bytes';
import { forgetHoles, NO_FIELD, noteHole } from './holes';

// Words as little-endian numbers.
const TRUE: u32 = 0x65757274;
const FALS: u32 = 0x736c6166;
const NULL: u32 = 0x6c6c756e;
const QUOTED_ITEMS: u64 = 0x22736d65746922;
/** No token is longer before it can be told to be wrong: `\u1234`. */
const LONGEST_UNDECIDED: usize = 6;

/** Why skimming stopped. */
const DONE = 0;
/** It is no JSON, it nests too deep, or it has `items`. */
const DECLINED = 1;
export const CUT_OFF = 2;
export const NEEDS_MORE_THAN_OUTLINE = 3;

export let outcome: i32 = DONE;
export let outputEnd: usize = 0;
export let lineBreaks: i32 = 0;
export let nullsWritten: i32 = 0;
export let hadEscape = false;

let inputEnd: usize = 0;
let depthLimit: i32 = 0;

/** `end` holds a zero byte. */
export function startInput(end: usize, maxDepth: i32): void {
  inputEnd = end;
  depthLimit = maxDepth;
  moveTo(OUTPUT_AT, 0);
}

export function moveTo(output: usize, lines: i32): void {
  outputEnd = output;
  lineBreaks = lines;
}

/** With no `table`, all of it is kept. */
export function skimObject(at: usize, table: usize): usize {
  outcome = DONE;
  nullsWritten = 0;
  forgetHoles();
  return readObject(at, table, table == 0, 1);
}

/** Checks a value, and leaves the output as it was. */
export function passValue(at: usize, depth: i32): usize {
  const outputBefore = outputEnd;
  at = readValue(at, 0, false, depth);
  outputEnd = outputBefore;
  return at;
}

/** The same from inside a string, but not from inside an escape. */
export function passRestOfString(at: usize): usize {
  const outputBefore = outputEnd;
  at = readString(at - 1);
  outputEnd = outputBefore;
  return at;
}

/** The same for a key. `hadEscape` then tells of it. */
export function passKey(at: usize): usize {
  hadEscape = false;
  return load<u8>(at) == QUOTE ? passValue(at, 0) : 0;
}

function stop(reason: i32): usize {
  outcome = reason;
  return 0;
}

function refuse(at: usize): usize {
  return stop(at + LONGEST_UNDECIDED > inputEnd ? CUT_OFF : DECLINED);
}

// @inline
export function write(byte: u8): void {
  store<u8>(outputEnd++, byte);
}

function copy(start: usize, end: usize): usize {
  for (let at = start; at < end; at++) write(load<u8>(at));
  return end;
}

// @inline
export function skipBlanks(at: usize): usize {
  for (let byte = load<u8>(at); byte <= SPACE; byte = load<u8>(at)) {
    if (byte == LF) {
      lineBreaks++;
      at = skipIndent(at + 1);
    } else if (byte == SPACE || byte == TAB || byte == CR) at++;
    else break;
  }
  return at;
}

// @inline
function skipIndent(at: usize): usize {
  const spaces = i8x16.splat(SPACE);
  while (true) {
    const low = i8x16.bitmask(i8x16.ne(v128.load(at), spaces));
    const others = low | (i8x16.bitmask(i8x16.ne(v128.load(at, 16), spaces)) << 16);
    if (others) return at + ctz(others);
    at += 32;
  }
}

// @inline
function readValue(at: usize, table: usize, keepsAll: bool, depth: i32): usize {
  const byte = load<u8>(at);
  if (byte == QUOTE) return readString(at);
  if (byte == OPEN_BRACE) return readObject(at, table, keepsAll, depth);
  if (byte == OPEN_BRACKET) return readArray(at, table, keepsAll, depth);
  return readWord(at);
}

function readObject(at: usize, table: usize, keepsAll: bool, depth: i32): usize {
  if (depth > depthLimit) return stop(DECLINED);
  write(OPEN_BRACE);
  const firstField = outputEnd;
  at = skipBlanks(at + 1);
  let hasMore = load<u8>(at) != CLOSE_BRACE;
  while (hasMore) {
    const outputBefore = outputEnd;
    const nullsBefore = nullsWritten;
    if (outputEnd != firstField) write(COMMA);

    if (load<u8>(at) != QUOTE) return refuse(at);
    // A list is too large to be read as one object.
    if (depth == 1 && load<u64>(at) << 8 == QUOTED_ITEMS << 8) return stop(DECLINED);
    hadEscape = false;
    const keyEnd = readString(at);
    if (!keyEnd) return 0;
    const entry = table ? find(table, at, keyEnd) : 0;
    const flags = entry ? load<i32>(entry, 8) : 0;
    const fields = entry ? load<usize>(entry, 12) : 0;
    // An escape may spell any key.
    if (flags & WATCHED || (table && hadEscape)) return stop(NEEDS_MORE_THAN_OUTLINE);

    at = skipBlanks(keyEnd);
    if (load<u8>(at) != COLON) return refuse(at);
    write(COLON);
    const value = skipBlanks(at + 1);
    const linesBefore = lineBreaks;
    at = readValue(value, fields, keepsAll || (flags & KEPT) != 0, depth + 1);
    if (!at) return 0;
    if (flags & ONE_OF && !find(fields, value, at)) return stop(NEEDS_MORE_THAN_OUTLINE);
    const field = (flags >> VARYING_SHIFT) - 1;
    if (field != NO_FIELD || (table && !entry && !keepsAll))
      noteHole(value, at, lineBreaks - linesBefore, depth + 1, field);
    // A later null may hide an earlier field of the same name, so the caller drops those.
    const isFirstNull = outputBefore == firstField && load<u32>(value) == NULL;
    if (isFirstNull || (!keepsAll && !(flags & SHOWN))) {
      outputEnd = outputBefore;
      nullsWritten = nullsBefore;
    }

    at = skipBlanks(at);
    hasMore = load<u8>(at) == COMMA;
    if (hasMore) at = skipBlanks(at + 1);
  }
  if (load<u8>(at) != CLOSE_BRACE) return refuse(at);
  write(CLOSE_BRACE);
  return at + 1;
}

function readArray(at: usize, table: usize, keepsAll: bool, depth: i32): usize {
  if (depth > depthLimit) return stop(DECLINED);
  write(OPEN_BRACKET);
  at = skipBlanks(at + 1);
  let hasMore = load<u8>(at) != CLOSE_BRACKET;
  while (hasMore) {
    at = readValue(at, table, keepsAll, depth + 1);
    if (!at) return 0;
    at = skipBlanks(at);
    hasMore = load<u8>(at) == COMMA;
    if (hasMore) {
      write(COMMA);
      at = skipBlanks(at + 1);
    }
  }
  if (load<u8>(at) != CLOSE_BRACKET) return refuse(at);
  write(CLOSE_BRACKET);
  return at + 1;
}

/** The entry for the quoted text between the two addresses, or 0. */
// @inline
function find(table: usize, start: usize, end: usize): usize {
  const length = end - start - 2;
  if (!(load<u32>(table) & (1 << min<u32>(<u32>length, 31)))) return 0;
  for (let entry = table + LENGTHS_BYTES; load<usize>(entry); entry += ENTRY_BYTES) {
    const keyLength = load<usize>(entry, 4);
    if (keyLength != length && !(load<i32>(entry, 8) & PREFIX)) continue;
    if (keyLength <= length && isSame(load<usize>(entry), start + 1, keyLength)) return entry;
  }
  return 0;
}

// @inline
export function isSame(left: usize, right: usize, length: usize): bool {
  for (let at: usize = 0; at < length; at += 16) {
    const differing = i8x16.bitmask(i8x16.ne(v128.load(left + at), v128.load(right + at)));
    if (differing) return at + ctz(differing) >= length;
  }
  return true;
}

// @inline
export function readString(at: usize): usize {
  let output = outputEnd;
  store<u8>(output++, QUOTE);
  at++;
  while (true) {
    const bytes = v128.load(at);
    v128.store(output, bytes);
    const marks = v128.or(
      i8x16.eq(bytes, i8x16.splat(QUOTE)),
      i8x16.eq(bytes, i8x16.splat(BACKSLASH)),
    );
    const special = i8x16.bitmask(v128.or(marks, i8x16.lt_u(bytes, i8x16.splat(SPACE))));
    const plain = ctz(special | (1 << 16));
    at += plain;
    output += plain;
    if (!special) continue;
    outputEnd = output + 1;
    if (load<u8>(at) == QUOTE) return at + 1;
    outputEnd = output;
    at = readEscape(at);
    if (!at) return 0;
    output = outputEnd;
  }
}

function readEscape(at: usize): usize {
  if (load<u8>(at) != BACKSLASH) return refuse(at);
  hadEscape = true;
  const letter = load<u8>(at, 1);
  if (letter != LETTER_U) return isShortEscape(letter) ? copy(at, at + 2) : refuse(at);
  for (let digit = at + 2; digit < at + 6; digit++) if (!isHex(load<u8>(digit))) return refuse(at);
  return copy(at, at + 6);
}

/** One of `"\/bfnrt`. */
function isShortEscape(byte: u8): bool {
  if (byte == QUOTE || byte == BACKSLASH || byte == 0x2f) return true;
  return byte == 0x62 || byte == 0x66 || byte == 0x6e || byte == 0x72 || byte == 0x74;
}

function readWord(at: usize): usize {
  const word = load<u32>(at);
  if (word == NULL) nullsWritten++;
  if (word == NULL || word == TRUE) return copy(at, at + 4);
  if (word == FALS && load<u8>(at, 4) == LETTER_E) return copy(at, at + 5);
  return readNumber(at);
}

function readNumber(start: usize): usize {
  let at = load<u8>(start) == DASH ? start + 1 : start;
  at = load<u8>(at) == ZERO ? at + 1 : skipDigits(at);
  if (at && load<u8>(at) == DOT) at = skipDigits(at + 1);
  if (at && (load<u8>(at) | LOWER_CASE) == LETTER_E) {
    const sign = load<u8>(at, 1);
    at = skipDigits(sign == PLUS || sign == DASH ? at + 2 : at + 1);
  }
  return at ? copy(start, at) : 0;
}

/** At least one. */
function skipDigits(at: usize): usize {
  if (!isDigit(load<u8>(at))) return refuse(at);
  while (isDigit(load<u8>(at))) at++;
  return at;
}

// @inline
export function isDigit(byte: u8): bool {
  return byte >= ZERO && byte <= ZERO + 9;
}

function isHex(byte: u8): bool {
  const letter = byte | LOWER_CASE;
  return isDigit(byte) || (letter >= LETTER_A && letter <= LETTER_A + 5);
}
