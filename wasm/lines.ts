// Finds the line of a field in valid JSON. The path is a JSON list too, with no escape in it.
import { PATH_AT } from '../src/sources/parse/json/layout';
import { CLOSE_BRACE, CLOSE_BRACKET, COMMA, OPEN_BRACE, OPEN_BRACKET, QUOTE, ZERO } from './bytes';
import {
  hadEscape,
  isDigit,
  isSame,
  lineBreaks,
  passKey,
  passValue,
  skipBlanks,
  startInput,
} from './skim';

let found: i32 = 0;

/** The line of the path or of its nearest parent, counted from 1. 0 when it cannot be told. */
export function lineOf(start: usize, end: usize, maxDepth: i32): i32 {
  startInput(end, maxDepth);
  found = 0;
  return enter(skipBlanks(start), PATH_AT + 1, 1) ? found + 1 : 0;
}

/** Reads the value at `at`, in which the steps from `step` on are left to take. */
function enter(at: usize, step: usize, depth: i32): usize {
  const isKey = load<u8>(step) == QUOTE;
  const isIndex = isDigit(load<u8>(step));
  const byte = load<u8>(at);
  if (!(isKey && byte == OPEN_BRACE) && !(isIndex && byte == OPEN_BRACKET))
    return passValue(at, depth + 1);

  let stepEnd = step;
  let wanted = 0;
  if (isKey) stepEnd = passKey(step);
  else while (isDigit(load<u8>(stepEnd))) wanted = wanted * 10 + (load<u8>(stepEnd++) - ZERO);

  at = skipBlanks(at + 1);
  for (let index = 0; load<u8>(at) != CLOSE_BRACE && load<u8>(at) != CLOSE_BRACKET; index++) {
    const keyEnd = isKey ? passKey(at) : at;
    // An escape may spell any key.
    if (!keyEnd || (isKey && hadEscape)) return 0;
    const isStep = isKey ? isSame(step, at, stepEnd - step) : index == wanted;
    // Of duplicate keys the last wins, so the search goes on.
    if (isStep) found = lineBreaks;
    if (isKey) at = skipBlanks(skipBlanks(keyEnd) + 1);
    at = isStep ? enter(at, stepEnd + 1, depth + 1) : passValue(at, depth + 1);
    if (!at) return 0;
    at = skipBlanks(at);
    if (load<u8>(at) == COMMA) at = skipBlanks(at + 1);
  }
  return at + 1;
}
