import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Collects the licence of every package that a bundled file came from. */
export function writeLicences(bundledFiles, output) {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(PACKAGE_FOLDER) ?? []));
  writeFileSync(
    output,
    [...folders]
      .sort()
      .map(noticeOf)
      .join(`\n\n${'-'.repeat(72)}\n\n`),
  );
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
