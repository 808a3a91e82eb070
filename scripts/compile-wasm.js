// Compiles wasm/ into a module that holds it as text, which the bundles take in.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

export async function compileWasm(outfile) {
  let binary;
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];
  const { error, stderr } = await asc.main(['wasm/index.ts', '-o', 'skim.wasm', ...flags], {
    readFile,
    writeFile: (_, content) => (binary = Buffer.from(content)),
  });
  if (error) throw new Error(`wasm/ does not compile:\n${stderr.toString()}`);
  writeFileSync(outfile, `export default '${binary.toString('base64')}';\n`);
}

/** TypeScript allows no decorator on a function, so the source has them in comments. */
function readFile(name) {
  return existsSync(name) ? readFileSync(name, 'utf8').replaceAll('// @inline', '@inline') : null;
}
