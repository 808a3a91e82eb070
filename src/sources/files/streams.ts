// Byte streams: looking ahead, decompressing within limits, and bringing text to UTF-8.
import { closeSync, openSync, read, readSync } from 'node:fs';
import {
  FREE_INFLATED_BYTES,
  MAX_INFLATED_BYTES,
  MAX_INFLATION_RATIO,
  MAX_OBJECT_BYTES,
  PAST_LIMIT,
} from '../limits.js';
import { ParseError } from '../parse/error.js';
import { asBuffer, encodingOf } from '../parse/text.js';
import type { Reread } from '../split/piece.js';

export type Bytes = AsyncIterable<Uint8Array>;

/** What one file on disk has inflated to, with all the archives in it. */
export interface Inflation {
  packed: number;
  inflated: number;
}

const HEAD_BYTES = 4096;
const CHUNK_BYTES = 256 * 1024;
const LARGE_CHUNK_BYTES = 1024 * 1024;

/** Most lines are looked up while their file is still being read. */
const openFiles = new Map<string, number>();

/** The first bytes, and the whole stream again. */
export async function peek(source: Bytes): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = source[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  let length = 0;
  while (length < HEAD_BYTES) {
    const { done, value } = await iterator.next();
    if (done) break;
    taken.push(value);
    length += value.length;
  }
  async function* replay(): Bytes {
    try {
      yield* taken.splice(0);
      for (let next; !(next = await iterator.next()).done;) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head: Buffer.concat(taken, Math.min(length, HEAD_BYTES)), bytes: replay() };
}

export async function* fileBytes(path: string, size: number): Bytes {
  const descriptor = openSync(path, 'r');
  openFiles.set(path, descriptor);
  try {
    yield* size < CHUNK_BYTES ? readNow(descriptor, size) : readAhead(descriptor);
  } finally {
    openFiles.delete(path);
    closeSync(descriptor);
  }
}

/** Without the thread pool, which costs more than a small file does. The file may have grown. */
function* readNow(descriptor: number, size: number): Iterable<Buffer> {
  for (let left = size; ;) {
    const chunk = Buffer.allocUnsafe(left >= 0 ? left + 1 : CHUNK_BYTES);
    const length = readSync(descriptor, chunk);
    if (length === 0) return;
    left -= length;
    yield chunk.subarray(0, length);
  }
}

/** Another thread reads each chunk while the one before it is checked. */
async function* readAhead(descriptor: number): Bytes {
  const readChunk = (): Promise<Buffer | Error> =>
    new Promise((resolve) => {
      const chunk = Buffer.allocUnsafe(LARGE_CHUNK_BYTES);
      read(descriptor, chunk, 0, chunk.length, null, (error, length) =>
        resolve(error ?? chunk.subarray(0, length)),
      );
    });
  let coming = readChunk();
  try {
    for (;;) {
      const chunk = await coming;
      if (chunk instanceof Error) throw chunk;
      if (chunk.length === 0) return;
      coming = readChunk();
      yield chunk;
    }
  } finally {
    // The descriptor must not be closed under a read.
    await coming;
  }
}

export async function* once(bytes: Buffer): Bytes {
  yield bytes;
}

export function rereader(path: string): Reread {
  return (offset, length) => {
    let opened;
    try {
      const descriptor = openFiles.get(path) ?? (opened = openSync(path, 'r'));
      const bytes = Buffer.allocUnsafe(length);
      return readSync(descriptor, bytes, 0, length, offset) === length ? bytes : undefined;
    } catch {
      return undefined;
    } finally {
      if (opened !== undefined) closeSync(opened);
    }
  };
}

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

export function isTar(head: Buffer): boolean {
  return /^ustar(\0| {2}\0)/.test(head.toString('latin1', 257, 265));
}

export function isBinary(head: Buffer): boolean {
  return encodingOf(head) === 'utf-8' && head.subarray(0, 64).includes(0);
}

/** `outermost` is false inside another compressed stream, whose size the ratio is measured by. */
export async function* gunzip(source: Bytes, total: Inflation, outermost: boolean): Bytes {
  const [{ createGunzip }, { Readable }] = await Promise.all([
    import('node:zlib'),
    import('node:stream'),
  ]);
  const inflater = createGunzip({ chunkSize: CHUNK_BYTES });
  const packed = Readable.from(source, { objectMode: false });
  packed.on('error', (error) => inflater.destroy(error)).pipe(inflater);
  const held: Buffer[] = [];
  try {
    for await (const chunk of inflater) {
      if (outermost) total.packed = inflater.bytesWritten;
      total.inflated += chunk.length;
      if (total.inflated > MAX_INFLATED_BYTES) throw new ParseError('limit', PAST_LIMIT.inflated);
      held.push(chunk);
      // What may turn out to be past the limit is not worth parsing yet.
      if (total.inflated <= total.packed * MAX_INFLATION_RATIO) yield* held.splice(0);
      else if (total.inflated > FREE_INFLATED_BYTES)
        throw new ParseError('limit', PAST_LIMIT.ratio);
    }
    yield* held;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw new ParseError('truncated', 'the gzip data ends early');
    throw code?.startsWith('Z_') ? new ParseError('unparsable', 'the gzip data is damaged') : error;
  } finally {
    packed.destroy();
  }
}

/** The stream as UTF-8 with LF or CRLF. It is the same object when nothing has to change. */
export function asUtf8(head: Buffer, source: Bytes): Bytes {
  const encoding = encodingOf(head);
  const bytes = encoding === 'utf-8' ? source : transcode(source, encoding);
  const endsLinesWithCr = !head.includes('\n') && head.subarray(0, -4).includes('\r');
  return endsLinesWithCr ? crToLf(bytes) : bytes;
}

async function* transcode(source: Bytes, encoding: string): Bytes {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

async function* crToLf(source: Bytes): Bytes {
  for await (const chunk of source) {
    yield Buffer.from(asBuffer(chunk).toString('latin1').replaceAll('\r', '\n'), 'latin1');
  }
}

export async function whole(bytes: Bytes): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    length += chunk.length;
    if (length > MAX_OBJECT_BYTES) throw new ParseError('limit', PAST_LIMIT.size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A generator closes its file only once it has started. */
export async function discard(bytes: Bytes): Promise<void> {
  const iterator = bytes[Symbol.asyncIterator]();
  await iterator.next();
  await iterator.return?.();
}
