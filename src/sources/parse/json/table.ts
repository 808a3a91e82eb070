// Writes an outline in the form that wasm/skim.ts reads, which layout.ts describes.
import { type Outline, TWIN_FIELDS } from '../../../kube/input.js';
import {
  ENTRY_BYTES,
  KEPT,
  LENGTHS_BYTES,
  ONE_OF,
  PREFIX,
  SHOWN,
  TABLE_AT,
  TABLE_BYTES,
  VARYING_SHIFT,
  WATCHED,
} from './layout.js';

interface Entry {
  flags: number;
  fields: Map<string, Entry>;
}

const WORD_BYTES = 4;
/** Keys are compared as bytes, and only ASCII has one spelling. */
const LITERAL_START = /^[\x20-\x29\x2b-\x7e]*/;

/** Undefined when it takes more than `TABLE_BYTES`. */
export function tableOf({ kinds, kept, entered, watched }: Outline): Buffer | undefined {
  const root: Entry = { flags: 0, fields: new Map() };
  function add(path: string[], flags: number, flagsOnTheWay = 0): void {
    let entry = root;
    for (const key of path) {
      const [literal = ''] = LITERAL_START.exec(key) ?? [];
      // What cannot be matched exactly is never left out.
      if (literal !== key) return void (fieldOf(entry, `${literal}*`).flags = WATCHED | PREFIX);
      entry = fieldOf(entry, key);
      entry.flags |= flagsOnTheWay;
    }
    entry.flags |= flags;
  }
  for (const path of watched) add(path, WATCHED);
  for (const path of entered) add(path, SHOWN, SHOWN);
  for (const path of kept) add(path, KEPT, SHOWN);
  TWIN_FIELDS.forEach((path, index) => add(path, (index + 1) << VARYING_SHIFT));
  for (const kind of kinds) add(['kind', kind], 0);
  add(['kind'], ONE_OF);
  return encode(root.fields);
}

function fieldOf({ fields }: Entry, key: string): Entry {
  let entry = fields.get(key);
  if (!entry) fields.set(key, (entry = { flags: 0, fields: new Map() }));
  return entry;
}

function encode(root: Entry['fields']): Buffer | undefined {
  const table = Buffer.alloc(TABLE_BYTES);
  const words = new Int32Array(table.buffer);
  let size = 0;
  function reserve(bytes: number): number {
    const start = size;
    size += Math.ceil(bytes / WORD_BYTES) * WORD_BYTES;
    return start;
  }
  function addressOfKey(key: string): number {
    const start = reserve(key.length);
    if (size < TABLE_BYTES) table.write(key, start, 'latin1');
    return TABLE_AT + start;
  }
  function addressOfList(fields: Entry['fields']): number {
    const start = reserve(LENGTHS_BYTES + (fields.size + 1) * ENTRY_BYTES);
    let at = (start + LENGTHS_BYTES) / WORD_BYTES;
    let lengths = 0;
    // The first entry that matches counts, and a prefix may cover an exact key.
    for (const prefix of [PREFIX, 0]) {
      fields.forEach(({ flags, fields: inner }, name) => {
        if ((flags & PREFIX) !== prefix) return;
        const key = prefix ? name.slice(0, -1) : name;
        lengths |= (prefix ? -1 : 1) << Math.min(key.length, 31);
        words[at++] = addressOfKey(key);
        words[at++] = key.length;
        words[at++] = flags;
        words[at++] = inner.size && addressOfList(inner);
      });
    }
    words[start / WORD_BYTES] = lengths;
    return TABLE_AT + start;
  }
  addressOfList(root);
  return size < TABLE_BYTES ? table : undefined;
}
