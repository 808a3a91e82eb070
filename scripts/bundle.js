// Bundles the CLI and the library into dist/, so that start-up reads a few files, not hundreds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const CLIENT_NODE = '@kubernetes/client-node/dist/config.js';
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(join('dist', name));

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

const library = build({
  ...common,
  entryPoints: { index: 'src/index.ts', tooling: 'src/tooling.ts' },
  format: 'esm',
  splitting: true,
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});

// A script, since Node 20 can cache the bytecode of no module. client-node is half of the bytes,
// and seldom needed, so it gets a file of its own.
const clientNodeApart = {
  name: 'client-node-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@kubernetes\/client-node/ }, ({ kind }) =>
      kind === 'entry-point' ? undefined : { path: './client-node.cjs', external: true },
    ),
};
const cli = build({
  ...common,
  entryPoints: { cli: 'src/cli/main.ts', launch: 'src/cli/launch.ts', 'client-node': CLIENT_NODE },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  plugins: [clientNodeApart],
  supported: { 'dynamic-import': false },
  define: { ...common.define, 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename);" },
});

const inputs = (await Promise.all([library, cli])).flatMap(({ metafile }) =>
  Object.keys(metafile.inputs),
);
writeLicences(inputs, 'dist/THIRD-PARTY-LICENCES.txt');

const { compileBuiltInCatalog } = await import('../dist/tooling.js');
writeFileSync('dist/catalog.json', JSON.stringify(compileBuiltInCatalog('rules')));
execFileSync(process.execPath, ['scripts/save-bytecode.js'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
