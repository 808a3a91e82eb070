import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith } from '../support/cli.js';
import { findTool } from '../support/tools.js';

function inShell(shell, script) {
  const folder = folderWith();
  symlinkSync(BIN, join(folder, 'k8s136'));
  const env = { ...process.env, HOME: folder, PATH: folder + delimiter + process.env.PATH };
  return execFileSync(shell, ['-c', script], { env, encoding: 'utf8' }).trim().split('\n');
}

test.each([
  ['sca', ['scan']],
  ['rules te', ['test']],
  ['scan . --fail-', ['--fail-on']],
  ['scan -o j', ['json', 'junit']],
  ['scan --only flexvolume,gitrepo-v', ['flexvolume,gitrepo-volume']],
  ['explain gitrepo-v', ['gitrepo-volume']],
  ['scan dep', ['']],
])('bash completes "%s"', (line, words) => {
  const script = `source <(k8s136 completion bash); COMP_WORDS=(k8s136 ${line})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _k8s136; printf '%s\\n' "\${COMPREPLY[@]}"`;
  expect(inShell('bash', script)).toEqual(words);
});

test.skipIf(!findTool('zsh'))('zsh completes', () => {
  const script = `autoload compinit; compinit -u; source <(k8s136 completion zsh)
    compadd() { shift; print -l $@ }; words=(k8s136 scan -o j); CURRENT=4; $_comps[k8s136]`;
  expect(inShell(findTool('zsh'), script)).toEqual(['json', 'junit']);
});

test.skipIf(!findTool('fish'))('fish completes', () => {
  const script = 'k8s136 completion fish | source; complete -C "k8s136 scan -o j"';
  expect(inShell(findTool('fish'), script)).toEqual(['json', 'junit']);
});
