import { moveField, sameValue } from '../edit/draft.js';
import { mapOf, setAt, textDetail, type FixRequest } from '../fixer.js';
import { LeftAlone } from '../left-alone.js';

export function replaceValue({ root, at, details }: FixRequest): void {
  if (details.value === undefined) {
    throw new LeftAlone('The rule gives its fix no `value` in `details`.');
  }
  setAt(root, at, structuredClone(details.value));
}

export function renameKey(request: FixRequest): void {
  const { root, at } = request;
  const [holder, from, to] = [mapOf(root, at.slice(0, -1)), at.at(-1), textDetail(request, 'to')];
  const key = String(from);
  if (holder[to] === undefined || holder[to] === null) moveField(holder, key, holder, to);
  else if (key !== to && sameValue(holder[key], holder[to])) delete holder[key];
  else throw new LeftAlone(`\`${to}\` is already set, to another value.`);
}
