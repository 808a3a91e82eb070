// Reads a page's items a few at a time. Parsed whole, a page outlives V8's young generation, and
// copying it about costs as much as the parse.
import { type Fields, isFields, valueAt } from '../../kube/object.js';
import { parseObject, tryParse } from './connect/client.js';
import { listOf, textOf } from './connect/kubeconfig.js';
import { RequestError } from './connect/request-error.js';

export interface Page {
  next?: string;
  /** The length of its text. */
  size: number;
  batches: Iterable<Fields[]>;
}

// How the server writes the built-in kinds. Parsing proves each cut, and any other form is parsed whole.
const ITEMS = ',"items":[';
const BETWEEN_ITEMS = '},{"metadata":{';
const END = /\]\}\s*$/;
const BATCH_LENGTH = 96 * 1024;

export function parsePage(text: string): Page {
  return splitPage(text) ?? wholePage(text);
}

export function continueTokenOf(answer: unknown): string | undefined {
  return textOf(valueAt(answer, ['metadata', 'continue']));
}

function wholePage(text: string): Page {
  const page = parseObject(text);
  const { kind, items } = page;
  // An empty list may have null for its items.
  const isList = Array.isArray(items) || (items === null && String(kind).endsWith('List'));
  const objects = listOf(items);
  if (!isList || !objects.every(isFields)) throw notAList();
  return { next: continueTokenOf(page), size: text.length, batches: [objects] };
}

function splitPage(text: string): Page | undefined {
  const [open, lastCut] = [text.indexOf(ITEMS), text.lastIndexOf(BETWEEN_ITEMS)];
  if (open < 0 || lastCut < open) return undefined;
  const head = tryParse(`${text.slice(0, open)}}`);
  const tail = text.slice(lastCut + '},'.length);
  // The end is parsed first, so that a page that was cut off is still asked for again.
  const last = END.test(tail) ? itemsIn(tail.replace(END, '')) : undefined;
  if (!isFields(head?.metadata) || !last) return undefined;
  const batches = batchesOf(text.slice(open + ITEMS.length, lastCut + '}'.length), last);
  return { next: continueTokenOf(head), size: text.length, batches };
}

function* batchesOf(text: string, last: Fields[]): Iterable<Fields[]> {
  for (let start = 0, length = BATCH_LENGTH; start < text.length;) {
    const cut = text.indexOf(BETWEEN_ITEMS, start + length);
    const end = cut < 0 ? text.length : cut + '}'.length;
    const items = itemsIn(text.slice(start, end));
    if (items) {
      yield items;
      [start, length] = [end + ','.length, BATCH_LENGTH];
    } else if (cut < 0) throw notAList();
    // The cut was inside an item, as between the claim templates of a StatefulSet.
    else length = Math.max(length * 2, end - start);
  }
  yield last;
}

function itemsIn(text: string): Fields[] | undefined {
  const items = tryParse(`{"items":[${text}]}`)?.items;
  return Array.isArray(items) && items.every(isFields) ? items : undefined;
}

function notAList(): RequestError {
  return new RequestError('the answer is not a list of objects');
}
