// Joins by label. Each list is indexed once and each answer is worked out once, so thousands of
// selectors against thousands of pods take linear time.
import { type Labels, type LabelSelector, matchesSelector } from '../../kube/selectors.js';
import { keyOf } from '../values.js';
import type { FunctionTable } from './table.js';

interface Labelled {
  labels: Labels;
}

interface Selecting {
  selector: LabelSelector;
}

/** Positions in a list, by `key=value`, and by `key` for any value. */
type Index = Map<string, number[]>;

const ANY_LABELS = '';

function termsOf(labels: Labels = {}): string[] {
  return Object.entries(labels).flatMap(([key, value]) => [key, `${key}=${String(value)}`]);
}

/** Labels that the selector matches have one term of each of these lists. */
function requiredTerms({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string[][] {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => [`${key}=${String(value)}`]),
    ...matchExpressions.flatMap(({ key, operator, values = [] }) => {
      if (operator === 'In')
        return [[...new Set(values.map((value) => `${key}=${String(value)}`))]];
      return operator === 'Exists' ? [[key]] : [];
    }),
  ];
}

function indexOf<T>(items: T[], termsFor: (item: T) => string[]): Index {
  const index: Index = new Map();
  items.forEach((item, position) => {
    for (const term of termsFor(item))
      if (!index.get(term)?.push(position)) index.set(term, [position]);
  });
  return index;
}

function rarestTerms(selector: LabelSelector, index: Index): string[] {
  const count = (terms: string[]): number =>
    terms.reduce((sum, term) => sum + (index.get(term)?.length ?? 0), 0);
  return requiredTerms(selector).sort((a, b) => count(a) - count(b))[0] ?? [ANY_LABELS];
}

function itemsUnder<T>(terms: string[], index: Index, items: T[], fits: (item: T) => boolean): T[] {
  return terms
    .flatMap((term) => index.get(term) ?? [])
    .filter((position) => fits(items[position] as T))
    .sort((a, b) => a - b)
    .map((position) => items[position] as T);
}

/** `prepare` runs once for each list, and what it gives once for each distinct question. */
function joined<T, Q>(
  prepare: (items: T[]) => (question: Q) => T[],
): (items: T[], question: Q) => T[] {
  const lists = new WeakMap<T[], { answer: (question: Q) => T[]; answers: Map<string, T[]> }>();
  return (items, question) => {
    let list = lists.get(items);
    if (!list) lists.set(items, (list = { answer: prepare(items), answers: new Map() }));
    const key = keyOf(question);
    let found = list.answers.get(key);
    if (!found) list.answers.set(key, (found = list.answer(question)));
    return found;
  };
}

const selectedBy = joined((items: Labelled[]) => {
  const index = indexOf(items, ({ labels }) => [ANY_LABELS, ...termsOf(labels)]);
  return (selector: LabelSelector) =>
    itemsUnder(rarestTerms(selector, index), index, items, ({ labels }) =>
      matchesSelector(selector, labels),
    );
});

const selecting = joined((items: Selecting[]) => {
  const all = indexOf(items, ({ selector }) => requiredTerms(selector).flat());
  const index = indexOf(items, ({ selector }) => rarestTerms(selector, all));
  return (labels: Labels) =>
    itemsUnder([ANY_LABELS, ...termsOf(labels)], index, items, ({ selector }) =>
      matchesSelector(selector, labels),
    );
});

export const SELECTION_FUNCTIONS: FunctionTable = {
  'list.selectedBy(map): list': selectedBy,
  'list.selecting(map): list': selecting,
};
