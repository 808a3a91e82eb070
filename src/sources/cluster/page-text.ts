// Reads a page's items a few at a time, once the next page has been asked for. Parsed whole, a page
// outlives V8's young generation, and copying it about costs as much as the parse.
import type { Outline, Twin } from '../../kube/input.js';
import { dropNulls, type Fields, isFields, valueAt } from '../../kube/object.js';
import { COMMA, OPEN_BRACE } from '../parse/bytes.js';
import { skim, skimWhole } from '../parse/json/skim.js';
import { parseObject, tryParse } from './connect/client.js';
import { listOf, textOf } from './connect/kubeconfig.js';
import { RequestError } from './connect/request-error.js';

export interface Page {
  next?: string;
  /** In bytes. */
  size: number;
  batches: Iterable<Item[]>;
}

export interface Item {
  /** Has no null fields. */
  value: Fields;
  twins?: Twin[];
}

// How the server writes the built-in kinds. Any other form is parsed whole.
const ITEMS = ',"items":[';
const BETWEEN_ITEMS = '},{"metadata":{';
const END = /^\]\}\s*$/;
const BATCH_ITEMS = 64;

export function parsePage(body: Buffer, outline?: Outline): Page {
  return skimmedPage(body, outline) ?? wholePage(body);
}

export function continueTokenOf(answer: unknown): string | undefined {
  return textOf(valueAt(answer, ['metadata', 'continue']));
}

function wholePage(body: Buffer): Page {
  const page = parseObject(body);
  return { next: continueTokenOf(page), size: body.length, batches: [itemsOf(page)] };
}

function itemsOf({ kind, items }: Fields): Item[] {
  // An empty list may have null for its items.
  const isList = Array.isArray(items) || (items === null && String(kind).endsWith('List'));
  const objects = listOf(items);
  if (!isList || !objects.every(isFields))
    throw new RequestError('the answer is not a list of objects');
  return dropNulls(objects).map((value) => ({ value }));
}

function skimmedPage(body: Buffer, outline?: Outline): Page | undefined {
  const [open, lastCut] = [body.indexOf(ITEMS), body.lastIndexOf(BETWEEN_ITEMS)];
  if (open < 0 || lastCut < open) return undefined;
  const head = tryParse(Buffer.concat([body.subarray(0, open), Buffer.from('}')]));
  // The end is parsed first, so that a page that was cut off is still asked for again.
  const last = skimWhole(body, lastCut + '},'.length);
  if (!isFields(head?.metadata) || !last || !endsAt(body, last.end)) return undefined;
  const batches = batchesOf(body, open + ITEMS.length, outline);
  return { next: continueTokenOf(head), size: body.length, batches };
}

function* batchesOf(body: Buffer, start: number, outline?: Outline): Iterable<Item[]> {
  const batch: Item[] = [];
  let count = 0;
  for (let at = start; body[at] === OPEN_BRACE; at++) {
    const run = skim(body, at, outline, true);
    if (run === 'cut-off' || run.length === 0) break;
    for (const item of run) {
      count += 1 + (item.twins?.length ?? 0);
      batch.push(item);
      at = item.end;
    }
    if (body[at] !== COMMA) {
      if (endsAt(body, at)) return yield batch;
      break;
    }
    if (batch.length >= BATCH_ITEMS) yield batch.splice(0);
  }
  // An item is too large to skim, or the page is not what it seemed.
  yield [...batch, ...itemsOf(parseObject(body)).slice(count)];
}

function endsAt(body: Buffer, offset: number): boolean {
  return END.test(body.toString('latin1', offset));
}
