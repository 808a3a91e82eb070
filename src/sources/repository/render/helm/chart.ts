// A chart in memory, with its subcharts unpacked, as Helm is given it.
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { messageOf } from '../../../../model/errors.js';
import { tarFiles } from '../../../../parse/tar.js';
import { decodeText } from '../../../../parse/text.js';
import { CHART_FILE } from '../../charts.js';
import type { Disk } from '../../disk.js';
import { Failure } from '../../failure.js';
import { fileText, readableDocumentsIn, type Written } from '../../written.js';
import { filesUnder, type Files } from '../programs.js';

export interface Chart {
  files: Files;
  /** Where its files can be edited. Absent for a chart that was pulled or packaged. */
  folder?: string;
  /** The files of the repository that rendering it stands for. */
  replaces: string[];
}

const MAX_CHART_BYTES = 128 * 1024 * 1024;
const PACKED_SUBCHART = /^((?:charts\/[^/]+\/)*charts\/[^/]+)\.tgz$/;
/** Many releases share one chart. */
const documents = new WeakMap<Buffer, Written | undefined>();

export async function folderFiles(disk: Disk, folder: string): Promise<Files> {
  const paths = disk.below(folder).filter((path) => disk.isFile(path));
  return withSubcharts(paths.map((path) => [posix.relative(folder, path), disk.bytes(path)]));
}

export async function packageFiles(packed: Buffer): Promise<Files> {
  const entries: [string, Buffer][] = [];
  try {
    const archive = gunzipSync(packed, { maxOutputLength: MAX_CHART_BYTES });
    for await (const { name, bytes } of tarFiles(Readable.from([archive]))) {
      const chunks: Uint8Array[] = [];
      for await (const chunk of bytes) chunks.push(chunk);
      // The first step is the chart's name, and no member may climb out of it.
      const path = posix.join('/', name.replaceAll('\\', '/')).split('/').slice(2).join('/');
      if (path) entries.push([path, Buffer.concat(chunks)]);
    }
  } catch (error) {
    throw new Failure(`the packaged chart is damaged: ${messageOf(error)}`, 'Pull it again.');
  }
  return withSubcharts(entries);
}

async function withSubcharts(entries: [string, Buffer][]): Promise<Files> {
  const files: Files = new Map();
  for (const [path, content] of entries) {
    const subchart = PACKED_SUBCHART.exec(path)?.[1];
    const unpacked = subchart && filesUnder(subchart, await packageFiles(content));
    for (const [name, each] of unpacked || [[path, content] as const]) files.set(name, each);
  }
  return files;
}

export function documentOfChart({ files, folder }: Chart, name = CHART_FILE): Written | undefined {
  const bytes = files.get(name);
  if (!bytes) return undefined;
  if (!documents.has(bytes))
    documents.set(bytes, readableDocumentsIn(fileText('', decodeText(bytes)))[0]);
  const document = documents.get(bytes);
  const file = posix.join(folder ?? '', name);
  return (
    document && { value: document.value, locate: (path) => ({ ...document.locate(path), file }) }
  );
}

export function isTemplate(path: string): boolean {
  return /(^|\/)templates\//.test(path);
}
