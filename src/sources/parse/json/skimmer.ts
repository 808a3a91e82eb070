// Runs wasm/, which has a memory of its own.
import code from '#skim-code';
import { type Outline, TWIN_FIELDS } from '../../../kube/input.js';
import type { Path } from '../../../kube/object.js';
import { MAX_NESTING } from '../../limits.js';
import { decodeUtf8 } from '../text.js';
import * as layout from './layout.js';
import { tableOf } from './table.js';

export interface Excerpt {
  /** JSON without blanks. */
  text: string;
  end: number;
  lineBreaks: number;
  hasNulls: boolean;
}

export type Refusal = 'cut-off' | 'needed-whole' | 'declined';

interface Exports {
  skim: (start: number, end: number, table: number, maxDepth: number) => number;
  readTwins: (start: number, end: number, fields: number) => number;
  lineOf: (start: number, end: number, maxDepth: number) => number;
}

/** Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE_BYTES = 64 * 1024;
/** Twins are found only as far as the input in the memory goes. */
const LOOK_AHEAD_BYTES = 32 * 1024;
const HAS_OTHER_SPELLINGS = /[\\\x80-\uffff]/;

export class Skimmer {
  readonly #memory: Buffer;
  readonly #result: Int32Array;
  readonly #wasm: Exports;
  readonly #tables = new WeakMap<Outline, Buffer>();
  #outline: Outline | undefined;
  /** The input in the memory is `#bytes` from `#from` to `#to`. */
  #bytes: Buffer | undefined;
  #from = 0;
  #to = 0;

  constructor() {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(layout.MEMORY_BYTES / PAGE_BYTES) });
    const module = new WebAssembly.Module(Buffer.from(code, 'base64'));
    this.#wasm = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.#memory = Buffer.from(memory.buffer);
    this.#result = new Int32Array(memory.buffer, layout.RESULT_AT);
  }

  /** The object that opens at `start`, or its outline. */
  read(bytes: Buffer, start: number, outline?: Outline): Excerpt | Refusal {
    if (outline && outline !== this.#outline && !this.#loadTable(outline)) return 'needed-whole';
    const isLoaded =
      start >= this.#from && Math.min(start + LOOK_AHEAD_BYTES, bytes.length) <= this.#to;
    if (bytes !== this.#bytes || !isLoaded) this.#load(bytes, start);
    const shift = layout.INPUT_AT - this.#from;
    const table = outline ? layout.TABLE_AT : 0;
    const end = this.#wasm.skim(start + shift, this.#to + shift, table, MAX_NESTING);
    if (end > 0) return this.#excerpt(end - shift);

    const outcome = this.#result[layout.OUTCOME];
    if (outcome === layout.NEEDS_MORE_THAN_OUTLINE) return 'needed-whole';
    if (outcome !== layout.CUT_OFF || this.#to - start === layout.INPUT_BYTES) return 'declined';
    if (this.#to === bytes.length) return 'cut-off';
    this.#load(bytes, start);
    return this.read(bytes, start, outline);
  }

  /**
   * The twins that follow the outline that was read last, if there are any. The text is one list
   * of the `TWIN_FIELDS` of that object and of each twin, with 0 for any that is not a text.
   */
  twins(start: number, end: number): Excerpt | undefined {
    const shift = layout.INPUT_AT - this.#from;
    const last = this.#wasm.readTwins(start + shift, end + shift, TWIN_FIELDS.length) - shift;
    return last > end ? this.#excerpt(last) : undefined;
  }

  /** The line of `path` or of its nearest parent in one value, counted from 1. */
  lineOf(bytes: Buffer, path: Path): number | undefined {
    const steps = JSON.stringify(path);
    const fits = bytes.length <= layout.INPUT_BYTES && steps.length < layout.PATH_BYTES;
    if (!fits || HAS_OTHER_SPELLINGS.test(steps)) return undefined;
    this.#memory.write(`${steps}\0`, layout.PATH_AT, 'latin1');
    this.#load(bytes, 0);
    const { INPUT_AT } = layout;
    return this.#wasm.lineOf(INPUT_AT, INPUT_AT + bytes.length, MAX_NESTING) || undefined;
  }

  #excerpt(end: number): Excerpt {
    const result = this.#result;
    const outputEnd = result[layout.OUTPUT_END];
    const text = result[layout.IS_ASCII]
      ? this.#memory.toString('latin1', layout.OUTPUT_AT, outputEnd)
      : decodeUtf8(this.#memory.subarray(layout.OUTPUT_AT, outputEnd));
    const lineBreaks = result[layout.LINE_BREAKS] as number;
    return { text, end, lineBreaks, hasNulls: result[layout.NULLS_WRITTEN] !== 0 };
  }

  #load(bytes: Buffer, start: number): void {
    const length = bytes.copy(this.#memory, layout.INPUT_AT, start, start + layout.INPUT_BYTES);
    this.#memory[layout.INPUT_AT + length] = 0;
    this.#bytes = bytes;
    this.#from = start;
    this.#to = start + length;
  }

  /** False for an outline that is too large to use. */
  #loadTable(outline: Outline): boolean {
    let table = this.#tables.get(outline);
    if (!table) this.#tables.set(outline, (table = tableOf(outline)));
    if (table.length > layout.TABLE_BYTES) return false;
    table.copy(this.#memory, layout.TABLE_AT);
    this.#outline = outline;
    return true;
  }
}
