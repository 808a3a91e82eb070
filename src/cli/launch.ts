// Loads the bundled CLI with the bytecode that the build saved, which halves the start-up time.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as cli from './main.js';

/** Bytecode suits only the Node that made it. Any other compiles the source as usual. */
export const CACHE_FILE = join(__dirname, `cli-${process.version}-${process.arch}.cache`);

export function load(): typeof cli & { script: Script } {
  const filename = join(__dirname, 'cli.cjs');
  const source = `(function (module, require, __filename) {${readFileSync(filename, 'latin1')}\n})`;
  const cachedData = existsSync(CACHE_FILE) ? readFileSync(CACHE_FILE) : undefined;
  const script = new Script(source, { filename, cachedData });
  const loaded = { exports: {} as typeof cli };
  script.runInThisContext()(loaded, require, filename);
  return { main: loaded.exports.main, script };
}
