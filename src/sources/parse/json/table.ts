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
  TWINNED,
  VARYING_SHIFT,
  WATCHED,
} from './layout.js';

interface Entry {
  flags: number;
  fields: Map<string, Entry>;
}

/** Keys are compared as bytes, and only ASCII has one spelling. */
const LITERAL_START = /^[\x20-\x29\x2b-\x7e]*/;

export function tableOf({ kinds, kept, entered, watched, allowsTwins }: Outline): Buffer {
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
  for (const kind of kinds) add(['kind', kind], allowsTwins && kind === 'Pod' ? TWINNED : 0);
  add(['kind'], ONE_OF);
  return encode(root.fields, TABLE_AT);
}

function fieldOf({ fields }: Entry, key: string): Entry {
  let entry = fields.get(key);
  if (!entry) fields.set(key, (entry = { flags: 0, fields: new Map() }));
  return entry;
}

function encode(fields: Entry['fields'], address: number): Buffer {
  const list = Buffer.alloc(LENGTHS_BYTES + (fields.size + 1) * ENTRY_BYTES);
  const parts: Buffer[] = [list];
  let next = address + list.length;
  function append(part: Buffer): number {
    parts.push(part);
    return (next += part.length) - part.length;
  }
  // The first entry that matches counts, and a prefix may cover an exact key.
  const sorted = [...fields].sort(([, a], [, b]) => (b.flags & PREFIX) - (a.flags & PREFIX));
  for (const [index, [name, { flags, fields: inner }]] of sorted.entries()) {
    const key = Buffer.from(flags & PREFIX ? name.slice(0, -1) : name);
    const words = [append(key), key.length, flags, inner.size && append(encode(inner, next))];
    words.forEach((word, place) =>
      list.writeInt32LE(word, LENGTHS_BYTES + index * ENTRY_BYTES + place * 4),
    );
    const lengths = (flags & PREFIX ? -1 : 1) << Math.min(key.length, 31);
    list.writeInt32LE(list.readInt32LE() | lengths);
  }
  return Buffer.concat(parts);
}
