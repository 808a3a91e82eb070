// The bytes of files on disk.
import { closeSync, createReadStream, openSync, readFileSync, readSync } from 'node:fs';
import type { Bytes } from '../../parse/streams.js';
import type { InputFile } from './input-file.js';
import type { DiskFile } from './walk.js';

/** Larger chunks outlive the quick collections, and pile up. */
const CHUNK_BYTES = 64 * 1024;

export function openFile({ path, file, size, named }: DiskFile): InputFile {
  // A pipe can be read only once.
  const reread = size === undefined ? undefined : readAt.bind(undefined, path);
  return { file, named, bytes: bytesOf(path, size), reread };
}

async function* bytesOf(path: string, size = Infinity): Bytes {
  if (size < CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

function readAt(path: string, offset: number, length: number): Buffer | undefined {
  let descriptor;
  try {
    descriptor = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(length);
    return readSync(descriptor, bytes, 0, length, offset) === length ? bytes : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
