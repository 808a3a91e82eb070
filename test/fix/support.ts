import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { fix } from '../../dist/index.js';
import { folderWith } from '../support/cli.ts';

/** Fixes one file in place, and checks that a second run has nothing to do. */
export async function fixFile(content, { name = 'input.yaml', ...options } = {}) {
  const cwd = folderWith({ [name]: content, ...options.files });
  const result = await fix({ paths: ['.'], cwd, write: true, ...options });
  expect((await fix({ paths: ['.'], cwd, ...options })).files).toEqual([]);
  const bytes = readFileSync(join(cwd, name));
  const reasons = result.leftAlone.map(({ reason }) => reason);
  return { ...result, bytes, text: bytes.toString(), reasons };
}

export async function fixObject(object, options) {
  const result = await fixFile(stringify(object, { version: '1.1' }), options);
  return { ...result, object: parse(result.text, { version: '1.1' }) };
}

export function git(cwd, args, input) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...identity, ...args], { cwd, input, env, stdio: 'pipe' }).toString();
}

export function podWith(spec) {
  const containers = [{ name: 'app', image: 'example.com/app:1' }];
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'web' },
    spec: { containers, ...spec },
  };
}

export const OLD_BUDGET = `apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
`;
