// Reads one file, whatever it is wrapped in.
import { posix } from 'node:path';
import { ScanError } from '../../kube/errors.js';
import type { Input, InputEvent, Origin } from '../../kube/input.js';
import { MAX_ARCHIVE_NESTING, MAX_OBJECT_BYTES, PAST_LIMIT } from '../limits.js';
import { ParseError } from '../parse/error.js';
import { asBuffer, decodeText } from '../parse/text.js';
import { fileGap } from '../read/gaps.js';
import { Reader, type Found, type Problem } from '../read/reader.js';
import { Splitter } from '../split/index.js';
import type { Reread } from '../split/piece.js';
import { CHART_FILE, chartDocument, type Charts } from './charts.js';
import type { GitOps } from './gitops.js';
import { looksLikeKubeletFlags, readKubeletFlags } from './kubelet-flags.js';
import {
  isDataName,
  isKubeletFlagsName,
  isKustomizationName,
  isOwnConfig,
  isWorthReading,
  SKIPPED_FOLDERS,
} from './names.js';
import {
  asUtf8,
  gunzip,
  isBinary,
  isGzip,
  isTar,
  once,
  peek,
  type Bytes,
  type Inflation,
} from './streams.js';
import { reasonOf, type Excluded } from './walk.js';

export type SnapshotReader = (bytes: AsyncIterable<Uint8Array>, file: string) => Input;

/** What all the files of a scan share. */
export interface Context {
  charts: Charts;
  gitOps: GitOps;
  excluded: Excluded;
  signal?: AbortSignal;
  readSnapshot?: SnapshotReader;
}

export interface Source {
  file: string;
  bytes: Bytes;
  /** The user asked for this very file, so it is not passed over for being broken. */
  named: boolean;
  reread?: Reread;
  /** Made by `--render`: its lines are those of no file. */
  rendered?: boolean;
  /** Set inside an archive or a compressed file. */
  wrapped?: { depth: number; inflation: Inflation };
}

export const STDIN = '<stdin>';

const BATCH_SIZE = 64;
const SNAPSHOT = /^\s*\{\s*"k8s136Snapshot"\s*:/;
const OWN_REPORT = /^\s*\{\s*"schemaVersion"\s*:\s*\d+,\s*"tool"\s*:\s*\{\s*"name"\s*:\s*"k8s136"/;
const READ: InputEvent = { type: 'files', read: 1, passedOver: 0 };
const PASSED_OVER: InputEvent = { type: 'files', read: 0, passedOver: 1 };

export async function* readFile(source: Source, context: Context): Input {
  try {
    const { head, bytes } = await peek(source.bytes);
    if (isGzip(head)) yield* readGzip({ ...source, bytes }, context);
    else if (isTar(head)) yield* readTar({ ...source, bytes }, context);
    else yield* readPlain({ ...source, bytes }, head, context);
  } catch (error) {
    context.signal?.throwIfAborted();
    const isFileFault =
      error instanceof ParseError || (error instanceof Error && 'syscall' in error);
    // The fault of a wrapper is reported once, on the file that is on disk.
    if (!isFileFault || source.wrapped) throw error;
    const cause = error instanceof ParseError ? error.fault : 'unreadable';
    yield [
      { type: 'gap', gap: fileGap(source.file, { cause, reason: reasonOf(error), others: 0 }) },
    ];
  }
}

function unwrapped({ wrapped }: Source): NonNullable<Source['wrapped']> {
  const { depth = 0, inflation = { packed: 0, inflated: 0 } } = wrapped ?? {};
  // A .tar.gz is two wrappers.
  if (depth >= MAX_ARCHIVE_NESTING * 2) throw new ParseError('limit', PAST_LIMIT.archives);
  return { depth: depth + 1, inflation };
}

function readGzip(source: Source, context: Context): Input {
  const wrapped = unwrapped(source);
  const outermost = wrapped.inflation.inflated === 0;
  const bytes = gunzip(source.bytes, wrapped.inflation, outermost);
  return readFile({ file: source.file, named: source.named, bytes, wrapped }, context);
}

async function* readTar(source: Source, context: Context): Input {
  const { tarFiles } = await import('./tar.js');
  const { depth, inflation } = unwrapped(source);
  const isCompressed = inflation.inflated > 0;
  for await (const entry of tarFiles(source.bytes)) {
    const name = posix.normalize(`/${entry.name}`).slice(1);
    const file = `${source.file}/${name}`;
    if (name.split('/').some((step) => SKIPPED_FOLDERS.has(step))) continue;
    if (context.excluded(file, name)) continue;
    const wrapped = { depth, inflation: isCompressed ? inflation : { packed: 0, inflated: 0 } };
    if (!isWorthReading(posix.basename(name))) yield [PASSED_OVER];
    else yield* readFile({ file, bytes: entry.bytes, named: false, wrapped }, context);
  }
}

async function* readPlain(source: Source, head: Buffer, context: Context): Input {
  const { file } = source;
  const name = posix.basename(file);
  const start = decodeText(head);
  const bytes = asUtf8(head, source.bytes);
  const text = bytes === source.bytes ? source : { ...source, bytes, reread: undefined };

  if (SNAPSHOT.test(start)) {
    if (!context.readSnapshot)
      throw new ScanError(`${file} is a snapshot, which only \`k8s136 scan\` reads.`);
    yield* context.readSnapshot(bytes, file);
    yield [READ];
  } else if (OWN_REPORT.test(start) || isOwnConfig(name) || (isBinary(head) && !isDataName(name))) {
    await discard(source.bytes);
    yield [PASSED_OVER];
  } else if (isKubeletFlagsName(name) || looksLikeKubeletFlags(start)) {
    const found = readKubeletFlags(decodeText(await whole(bytes)));
    yield found ? [resourceOf(found, source, context), READ] : [PASSED_OVER];
  } else if (name === CHART_FILE || isKustomizationName(name)) {
    yield* readProjectFile(text, context);
  } else {
    yield* readChartAware(text, context);
  }
}

/** A `Chart.yaml` or a kustomization, neither of which needs a `kind`. */
async function* readProjectFile(source: Source, context: Context): Input {
  const { file } = source;
  const bytes = await whole(source.bytes);
  const splitter = new Splitter();
  const [part, ...others] = [...splitter.push(bytes), ...splitter.end()];
  if (part?.type === 'broken') {
    const problem = {
      cause: part.error.fault,
      reason: part.error.message,
      line: part.line,
      others: 0,
    };
    yield [{ type: 'gap', gap: fileGap(file, problem) }, READ];
  } else if (part?.type !== 'value' || others.length > 0) {
    yield* readManifests({ ...source, bytes: once(bytes) }, context);
  } else if (posix.basename(file) === CHART_FILE) {
    const chart = posix.dirname(file);
    context.charts.add(chart);
    const object = chartDocument(part.value, context.charts.topOf(chart) !== chart);
    const lineOf = part.piece.lineOf.bind(part.piece);
    yield object ? [resourceOf({ object, lineOf }, source, context), READ] : [PASSED_OVER];
  } else if (context.gitOps.noteKustomization(file, part.value)) {
    yield [READ];
  } else {
    yield* readManifests({ ...source, bytes: once(bytes) }, context);
  }
}

/** In a chart, even a quoted `{{` is Helm's, and it may switch the whole file off. */
async function* readChartAware(source: Source, context: Context): Input {
  const chart = source.rendered ? undefined : context.charts.ofTemplate(source.file);
  if (chart === undefined) return yield* readManifests(source, context);
  const bytes = await whole(source.bytes);
  if (!bytes.includes('{{'))
    return yield* readManifests({ ...source, bytes: once(bytes) }, context);
  context.charts.noteTemplate(chart, source.file);
}

async function* readManifests(source: Source, context: Context): Input {
  const reader = new Reader(source.reread);
  function* batches(found: Iterable<Found>): Iterable<InputEvent[]> {
    let batch: InputEvent[] = [];
    for (const one of found) {
      if (batch.push(resourceOf(one, source, context)) < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }
  for await (const chunk of source.bytes) {
    context.signal?.throwIfAborted();
    yield* batches(reader.push(asBuffer(chunk)));
    if (reader.done) break;
  }
  yield* batches(reader.end());

  const gaps = [...reader.problems.values()]
    .filter((problem) => isGap(problem, source, reader.found))
    .map((problem) =>
      fileGap(source.file, source.rendered ? { ...problem, line: undefined } : problem),
    );
  const tally = reader.found > 0 || gaps.length > 0 ? READ : PASSED_OVER;
  yield [...gaps.map((gap) => ({ type: 'gap', gap }) as const), tally];
}

/** Broken text that is not plainly a manifest counts when its place says that it is one. */
function isGap(problem: Problem, { file, named, rendered }: Source, found: number): boolean {
  if (problem.certain || found > 0 || rendered) return true;
  if (problem.helm && /(^|\/)templates\//.test(file)) return true;
  return named && (file === STDIN || isDataName(file));
}

function resourceOf({ object, lineOf }: Found, source: Source, { gitOps }: Context): InputEvent {
  const { file, rendered } = source;
  const origin: Origin = rendered ? { file, rendered } : { file, lineOf };
  if (!rendered && gitOps.isPatch(file)) origin.partial = true;
  gitOps.noteObject(object, origin);
  return { type: 'resource', object, origin };
}

async function whole(bytes: Bytes): Promise<Buffer> {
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
async function discard(bytes: Bytes): Promise<void> {
  const iterator = bytes[Symbol.asyncIterator]();
  await iterator.next();
  await iterator.return?.();
}
