// Bundles the CLI and the library into dist/, and validates rules/ into dist/catalog.json.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(join('dist', name));

const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts', tooling: 'scripts/tooling.js' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Half a megabyte of iconv-lite, which it loads only for East Asian encodings.
  external: ['./tables/*.json'],
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
  define: { K8S136_VERSION: JSON.stringify(version) },
  // Bundled CommonJS packages still use these.
  banner: {
    js: [
      "import { createRequire as __createRequire } from 'node:module';",
      'const require = __createRequire(import.meta.url), __filename = import.meta.filename;',
    ].join(''),
  },
});
writeLicences(Object.keys(metafile.inputs), 'dist/THIRD-PARTY-LICENCES.txt');

const { compileBuiltInCatalog } = await import('../dist/tooling.js');
writeFileSync('dist/catalog.json', JSON.stringify(compileBuiltInCatalog('rules')));
