import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/k8s136.js');

/** Runs the built CLI. Asynchronous, so that a server in the test's own process can answer. */
export function k8s136(args, { cwd = ROOT, env = {}, input = '' } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, ...env } });
    let stdout = '';
    let stderr = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.on('error', reject).on('close', (code) => resolve({ code, stdout, stderr }));
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Runs `scan -o json` and adds the parsed report to the result. */
export async function scanJson(args, options) {
  const result = await k8s136(['scan', ...args, '-o', 'json'], options);
  if (!result.stdout) throw new Error(`no report, exit ${result.code}: ${result.stderr}`);
  return { ...result, report: JSON.parse(result.stdout) };
}

/** Writes `{ path: content }` into a folder that lasts for the current test. Objects become JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'k8s136-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Scans the given files, from inside their folder. */
export function scanFiles(files, args = []) {
  return scanJson(['.', ...args], { cwd: folderWith(files) });
}

/** Blockers and warnings as sorted `rule Kind/name` lines; a file stands in for a missing object. */
export function problems(report) {
  return report.findings
    .filter((finding) => finding.severity !== 'info')
    .map(({ rule, object, location }) =>
      object ? `${rule} ${object.kind}/${object.name}` : `${rule} ${location?.file}`,
    )
    .sort();
}
