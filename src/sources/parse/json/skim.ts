// Reads one JSON object out of many. WebAssembly finds its end, checks it and drops what no rule
// reads, several times faster than `JSON.parse`, which is left with the rest.
import code from '#skim-code';
import type { Outline } from '../../../kube/input.js';
import type { Fields } from '../../../kube/object.js';
import { MAX_NESTING } from '../../limits.js';
import { decodeUtf8 } from '../text.js';
import { tidy } from '../tidy.js';
import {
  CUT_OFF,
  INPUT_AT,
  INPUT_BYTES,
  IS_ASCII,
  LINE_BREAKS,
  MEMORY_BYTES,
  NEEDS_MORE_THAN_OUTLINE,
  NULLS_WRITTEN,
  OUTCOME,
  OUTPUT_AT,
  OUTPUT_END,
  RESULT_AT,
  TABLE_AT,
  TABLE_BYTES,
} from './layout.js';
import { tableOf } from './table.js';

export interface Skimmed {
  /** Has no null fields. */
  value: Fields;
  end: number;
  lineBreaks: number;
}

type Skim = (start: number, end: number, table: number, maxDepth: number) => number;

/** Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: { skim: Skim } };
};

const PAGE_BYTES = 64 * 1024;

let shared: Skimmer | false | undefined;

/**
 * The object that opens at `start`, or its outline. `cut-off` means that more bytes may help.
 * Undefined leaves it to the caller: it is broken, large, a list, or past a limit.
 */
export function skim(
  bytes: Buffer,
  start: number,
  outline?: Outline,
): Skimmed | 'cut-off' | undefined {
  try {
    shared ??= new Skimmer();
  } catch {
    // WebAssembly is missing under --jitless, and reserves more addresses than `ulimit -v` may allow.
    shared = false;
  }
  return shared ? shared.read(bytes, start, outline) : undefined;
}

class Skimmer {
  readonly #memory: Buffer;
  readonly #result: Int32Array;
  readonly #skim: Skim;
  readonly #tables = new WeakMap<Outline, Buffer>();
  #table: Buffer | undefined;
  /** The input in the memory is `#bytes` from `#from` to `#to`. */
  #bytes: Buffer | undefined;
  #from = 0;
  #to = 0;

  constructor() {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(MEMORY_BYTES / PAGE_BYTES) });
    const module = new WebAssembly.Module(Buffer.from(code, 'base64'));
    this.#skim = new WebAssembly.Instance(module, { env: { memory } }).exports.skim;
    this.#result = new Int32Array(memory.buffer, RESULT_AT);
    this.#memory = Buffer.from(memory.buffer);
  }

  read(bytes: Buffer, start: number, outline?: Outline): Skimmed | 'cut-off' | undefined {
    if (bytes !== this.#bytes || start < this.#from || start >= this.#to) this.#load(bytes, start);
    const table = outline ? this.#addressOf(outline) : 0;
    const shift = INPUT_AT - this.#from;
    const end = this.#skim(start + shift, this.#to + shift, table, MAX_NESTING);
    if (end === 0) return this.#afterStop(bytes, start, outline);

    const value = JSON.parse(this.#output());
    if (this.#result[NULLS_WRITTEN]) tidy(value);
    if (table && !outline?.covers(value)) return this.read(bytes, start);
    if (value.items !== undefined) return undefined;
    return { value, end: end - shift, lineBreaks: this.#result[LINE_BREAKS] as number };
  }

  #output(): string {
    const end = this.#result[OUTPUT_END];
    if (this.#result[IS_ASCII]) return this.#memory.toString('latin1', OUTPUT_AT, end);
    return decodeUtf8(this.#memory.subarray(OUTPUT_AT, end));
  }

  #afterStop(bytes: Buffer, start: number, outline?: Outline): Skimmed | 'cut-off' | undefined {
    const outcome = this.#result[OUTCOME];
    if (outcome === NEEDS_MORE_THAN_OUTLINE) return this.read(bytes, start);
    if (outcome !== CUT_OFF || this.#to - start === INPUT_BYTES) return undefined;
    if (this.#to === bytes.length) return 'cut-off';
    this.#load(bytes, start);
    return this.read(bytes, start, outline);
  }

  #load(bytes: Buffer, start: number): void {
    const length = bytes.copy(this.#memory, INPUT_AT, start, start + INPUT_BYTES);
    this.#memory[INPUT_AT + length] = 0;
    this.#bytes = bytes;
    this.#from = start;
    this.#to = start + length;
  }

  /** 0 for an outline that is too large to use. */
  #addressOf(outline: Outline): number {
    let table = this.#tables.get(outline);
    if (!table) this.#tables.set(outline, (table = tableOf(outline)));
    if (table.length > TABLE_BYTES) return 0;
    if (table !== this.#table) (this.#table = table).copy(this.#memory, TABLE_AT);
    return TABLE_AT;
  }
}
