import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const LAYERS = ['kube', 'sources', 'engine', 'report', 'formats', 'fix', 'plan', 'snapshot', 'cli'];

/** Data moves one way and imports point the other: see docs/architecture.md. */
function layer(name, allowed, { belowScan = true } = {}) {
  const barred = LAYERS.filter((other) => other !== name && !allowed.includes(other));
  const regex = `^(\\.\\./)+((${barred.join('|')})/${belowScan ? '|scan\\.js' : ''})`;
  const message = `src/${name} may import only: ${allowed.join(', ') || 'itself'}`;
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const SCAN_LAYERS = ['kube', 'sources', 'engine', 'report', 'formats'];

export default defineConfig(
  { ignores: ['dist', '.tools', 'bench/.work'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts', 'wasm/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  layer('kube', []),
  layer('sources', ['kube']),
  layer('engine', ['kube']),
  layer('report', ['kube', 'engine']),
  layer('formats', ['kube', 'report']),
  ...['fix', 'plan', 'snapshot'].map((job) => layer(job, SCAN_LAYERS, { belowScan: false })),
);
