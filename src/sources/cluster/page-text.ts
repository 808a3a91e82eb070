import type { Outline, Twin } from '../../kube/input.js';
import { dropNulls, type Fields, isFields, valueAt } from '../../kube/object.js';
import { COMMA, OPEN_BRACE } from '../parse/bytes.js';
import { skim } from '../parse/json/skim.js';
import { parseObject, tryParse } from './connect/client.js';
import { listOf, textOf } from './connect/kubeconfig.js';
import { RequestError } from './connect/request-error.js';

export interface Page {
  next?: string;
  /** In bytes. */
  size: number;
  items: Item[];
}

export interface Item {
  /** Has no null fields. */
  value: Fields;
  twins?: Twin[];
}

// How the server writes the built-in kinds. Any other form is parsed whole.
const ITEMS = ',"items":[';
const END = /^\]\}\s*$/;

export function parsePage(body: Buffer, outline?: Outline): Page {
  return skimmedPage(body, outline) ?? wholePage(body);
}

export function continueTokenOf(answer: unknown): string | undefined {
  return textOf(valueAt(answer, ['metadata', 'continue']));
}

function wholePage(body: Buffer): Page {
  const page = parseObject(body);
  const { kind, items } = page;
  // An empty list may have null for its items.
  const isList = Array.isArray(items) || (items === null && String(kind).endsWith('List'));
  const objects = listOf(items);
  if (!isList || !objects.every(isFields)) throw new RequestError('the answer is not a list of objects');
  return { next: continueTokenOf(page), size: body.length, items: dropNulls(objects).map((value) => ({ value })) };
}

function skimmedPage(body: Buffer, outline?: Outline): Page | undefined {
  const open = body.indexOf(ITEMS);
  const head = open > 0 && tryParse(Buffer.concat([body.subarray(0, open), Buffer.from('}')]));
  if (!head || !isFields(head.metadata)) return undefined;
  const items: Item[] = [];
  let at = open + ITEMS.length - 1;
  do {
    const item = body[++at] === OPEN_BRACE && skim(body, at, outline, true);
    if (typeof item !== 'object') return undefined;
    items.push(item);
    at = item.end;
  } while (body[at] === COMMA);
  if (!END.test(body.toString('latin1', at))) return undefined;
  return { next: continueTokenOf(head), size: body.length, items };
}
