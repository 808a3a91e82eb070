// The places in the object last skimmed where a twin may differ from it: the values that the
// outline leaves out, and the texts of the varying fields. They are in the order of the input.
import { HOLES_AT, HOLES_BYTES } from '../src/sources/parse/json/layout';
import { QUOTE } from './bytes';

export const NO_FIELD = -1;

/** The offsets of a hole's 32-bit numbers. */
export const START = 0;
export const END = 4;
export const LINES = 8;
export const DEPTH = 12;
export const FIELD = 16;
export const HOLE_BYTES = 20;

export let holesEnd: usize = HOLES_AT;

export function forgetHoles(): void {
  holesEnd = HOLES_AT;
}

/** Then some may be missing. */
export function areHolesFull(): bool {
  return holesEnd > <usize>(HOLES_AT + HOLES_BYTES - HOLE_BYTES);
}

export function noteHole(start: usize, end: usize, lines: i32, depth: i32, field: i32): void {
  if (areHolesFull() || (field != NO_FIELD && !isText(start))) return;
  store<usize>(holesEnd, start, START);
  store<usize>(holesEnd, end, END);
  store<i32>(holesEnd, lines, LINES);
  store<i32>(holesEnd, depth, DEPTH);
  store<i32>(holesEnd, field, FIELD);
  holesEnd += HOLE_BYTES;
}

/** Whether a string that is not empty opens there. */
export function isText(at: usize): bool {
  return load<u8>(at) == QUOTE && load<u8>(at, 1) != QUOTE;
}
