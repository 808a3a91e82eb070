// Bundles the CLI and the library into dist/, so that start-up reads a few files, not hundreds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { compileWasm } from './compile-wasm.js';
import { writeLicences } from './licences.js';
import { loadOnUse } from './load-on-use.js';

// Most of the bytes, and needed by few scans, so the CLI has each in a file of its own.
const LARGE = { 'client-node': '@kubernetes/client-node/dist/config.js', yaml: 'yaml', zod: 'zod' };
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(join('dist', name));
await compileWasm('dist/skim-code.js');

const common = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
  define: { K8S136_VERSION: JSON.stringify(version) },
};

const library = await build({
  ...common,
  entryPoints: { index: 'src/index.ts', tooling: 'src/tooling.ts' },
  format: 'esm',
  splitting: true,
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});

const { compileBuiltInCatalog, translateCatalog } = await import('../dist/tooling.js');
const catalog = compileBuiltInCatalog('rules');
const rules = catalog.rules.map((rule) => ({ ...rule, examples: undefined }));
const examples = Object.fromEntries(catalog.rules.map((rule) => [rule.id, rule.examples]));
writeFileSync('dist/catalog.json', asAscii(JSON.stringify({ ...catalog, rules })));
writeFileSync('dist/examples.json', asAscii(JSON.stringify(examples)));
writeFileSync('dist/translations.js', translateCatalog(catalog));

const largeApart = {
  name: 'large-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^.]/ }, ({ kind, path }) => {
      const name = Object.keys(LARGE).find((each) => LARGE[each] === path);
      return name && kind !== 'entry-point' ? { path: `./${name}.cjs`, external: true } : undefined;
    }),
};
// A script, since Node 20 can cache the bytecode of no module.
const cli = await build({
  ...common,
  entryPoints: { cli: 'src/cli/main.ts', launch: 'src/cli/launch.ts', ...LARGE },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  plugins: [largeApart, loadOnUse],
  supported: { 'dynamic-import': false },
  define: { ...common.define, 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename);" },
});

const inputs = [library, cli].flatMap(({ metafile }) => Object.keys(metafile.inputs));
rmSync('dist/translations.js');
writeLicences(inputs, 'dist/THIRD-PARTY-LICENCES.txt');

// esbuild leaves regular expressions as they are, and launch.ts reads a byte as a character.
writeFileSync('dist/cli.cjs', asAscii(readFileSync('dist/cli.cjs', 'utf8')));

execFileSync(process.execPath, ['scripts/save-bytecode.js'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});

function asAscii(source) {
  const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return source.replace(/[\x80-\uffff]/g, escaped);
}
