// Finds the line of a field in valid JSON, without building its values.
import type { Path } from '../../../kube/object.js';
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COMMA,
  countLines,
  isBlank,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
} from '../bytes.js';
import { decodeUtf8 } from '../text.js';

interface Member {
  /** Of its key, or of the item itself. */
  start: number;
  value: number;
}

/** The line of `path` or of its nearest parent, counted from 1. */
export function jsonLineOf(bytes: Buffer, path: Path): number {
  let found: Member = { start: 0, value: skipBlanks(bytes, 0) };
  for (const step of path) {
    const member = findMember(bytes, found.value, step);
    if (!member) break;
    found = member;
  }
  return countLines(bytes, 0, found.start) + 1;
}

function findMember(bytes: Buffer, open: number, step: string | number): Member | undefined {
  if (bytes[open] !== (typeof step === 'number' ? OPEN_BRACKET : OPEN_BRACE)) return undefined;
  let found: Member | undefined;
  for (let at = open, index = 0; at === open || bytes[at] === COMMA; index++) {
    const start = skipBlanks(bytes, at + 1);
    if (bytes[start] === CLOSE_BRACE || bytes[start] === CLOSE_BRACKET) break;
    if (index === step) return { start, value: start };
    let value = start;
    if (typeof step === 'string') {
      const keyEnd = stringEnd(bytes, start);
      value = skipBlanks(bytes, skipBlanks(bytes, keyEnd) + 1);
      // Of duplicate keys the last wins, so the search goes on.
      if (isKey(bytes, start, keyEnd, step)) found = { start, value };
    }
    at = valueEnd(bytes, value);
  }
  return found;
}

function isKey(bytes: Buffer, start: number, end: number, name: string): boolean {
  let at = start + 1;
  while (at < end - 1 && bytes[at] === name.charCodeAt(at - start - 1)) at++;
  if (at === end - 1) return end - start - 2 === name.length;
  // Only an escape or a character beyond ASCII can still spell the name.
  const byte = bytes[at] as number;
  return (
    (byte === BACKSLASH || byte > 0x7f) &&
    JSON.parse(decodeUtf8(bytes.subarray(start, end))) === name
  );
}

/** The offset of the comma or bracket after the value. */
function valueEnd(bytes: Buffer, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === SPACE) continue;
    if (byte === QUOTE) at = stringEnd(bytes, at) - 1;
    else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) depth++;
    else if (byte === COMMA && depth === 0) return at;
    else if ((byte === CLOSE_BRACE || byte === CLOSE_BRACKET) && --depth < 0) return at;
  }
  return bytes.length;
}

function stringEnd(bytes: Buffer, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at + 1;
}

function skipBlanks(bytes: Buffer, start: number): number {
  let at = start;
  while (isBlank(bytes[at])) at++;
  return at;
}
