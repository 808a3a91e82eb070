// Runs wasm/, which has a memory of its own.
import { endianness } from 'node:os';
import code from '#skim-code';
import { type Outline, TWIN_FIELDS } from '../../../kube/input.js';
import type { Path } from '../../../kube/object.js';
import { MAX_NESTING } from '../../limits.js';
import { decodeUtf8 } from '../text.js';
import * as layout from './layout.js';
import { tableOf } from './table.js';

export interface Excerpt {
  /** A list, without blanks. */
  text: string;
  /** Those of each item. An address in them is an offset in the bytes, plus `shift`. */
  numbers: Int32Array;
  shift: number;
}

interface Exports {
  skimRun: (
    start: number,
    lastStart: number,
    end: number,
    table: number,
    maxItems: number,
    maxDepth: number,
    twinFields: number,
  ) => void;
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
  readonly #tables = new WeakMap<Outline, Buffer | undefined>();
  #outline: Outline | undefined;
  /** The input in the memory is `#bytes` from `#from` to `#to`. */
  #bytes: Buffer | undefined;
  #from = 0;
  #to = 0;
  #lastStart = 0;

  constructor() {
    if (endianness() !== 'LE') throw new Error("typed arrays would misread WebAssembly's memory");
    const memory = new WebAssembly.Memory({ initial: Math.ceil(layout.MEMORY_BYTES / PAGE_BYTES) });
    const module = new WebAssembly.Module(Buffer.from(code, 'base64'));
    this.#wasm = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.#memory = Buffer.from(memory.buffer);
    this.#result = new Int32Array(memory.buffer, layout.RESULT_AT);
  }

  /** The object that opens at `start`, or its outline, and in a list some of those that follow. */
  read(
    bytes: Buffer,
    start: number,
    outline: Outline | undefined,
    isInList: boolean,
  ): Excerpt | 'cut-off' | 'declined' {
    const table =
      outline && (outline === this.#outline || this.#loadTable(outline)) ? layout.TABLE_AT : 0;
    if (bytes !== this.#bytes || start < this.#from || start > this.#lastStart)
      this.#load(bytes, start);
    const shift = layout.INPUT_AT - this.#from;
    this.#wasm.skimRun(
      start + shift,
      this.#lastStart + shift,
      this.#to + shift,
      table,
      isInList ? layout.MAX_ITEMS : 1,
      MAX_NESTING,
      isInList && outline?.allowsTwins ? TWIN_FIELDS.length : 0,
    );
    if (this.#result[layout.ITEMS] !== 0) return this.#excerpt(shift);

    if (!this.#result[layout.WAS_CUT_OFF] || this.#to - start === layout.INPUT_BYTES)
      return 'declined';
    if (this.#to === bytes.length) return 'cut-off';
    this.#load(bytes, start);
    return this.read(bytes, start, outline, isInList);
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

  #excerpt(shift: number): Excerpt {
    const result = this.#result;
    const outputEnd = result[layout.OUTPUT_END];
    const text = result[layout.IS_ASCII]
      ? this.#memory.toString('latin1', layout.OUTPUT_AT, outputEnd)
      : decodeUtf8(this.#memory.subarray(layout.OUTPUT_AT, outputEnd));
    const first = (layout.ITEMS_AT - layout.RESULT_AT) / result.BYTES_PER_ELEMENT;
    const count = (result[layout.ITEMS] as number) * layout.ITEM_NUMBERS;
    return { text, numbers: result.slice(first, first + count), shift };
  }

  #load(bytes: Buffer, start: number): void {
    const length = bytes.copy(this.#memory, layout.INPUT_AT, start, start + layout.INPUT_BYTES);
    this.#memory[layout.INPUT_AT + length] = 0;
    this.#bytes = bytes;
    this.#from = start;
    this.#to = start + length;
    this.#lastStart = this.#to - (this.#to < bytes.length ? LOOK_AHEAD_BYTES : 1);
  }

  /** False for an outline that is too large to use. */
  #loadTable(outline: Outline): boolean {
    if (!this.#tables.has(outline)) this.#tables.set(outline, tableOf(outline));
    const table = this.#tables.get(outline);
    if (!table) return false;
    table.copy(this.#memory, layout.TABLE_AT);
    this.#outline = outline;
    return true;
  }
}
