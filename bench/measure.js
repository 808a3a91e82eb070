// Runs programs in turn under GNU time, for their wall time, CPU time and peak memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';

/**
 * The median of each figure for each contender: `{ command, env, exits, check }`. They take turns,
 * so that a busy spell slows all of them. `check` throws unless the output shows the work done.
 */
export async function race(contenders, { folder, runs, time }) {
  const samples = contenders.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, contender] of contenders.entries()) {
      samples[index].push(await measure(contender, folder, time));
    }
  }
  return samples.map((list) => ({
    seconds: median(list, 'seconds'),
    cpuSeconds: median(list, 'cpuSeconds'),
    megabytes: median(list, 'megabytes'),
  }));
}

async function measure({ command, env, exits = [0], check }, folder, time) {
  const [usage, output, errors] = ['usage', 'output', 'errors'].map(
    (name) => `${folder}/${name}.txt`,
  );
  const files = [openSync(output, 'w'), openSync(errors, 'w')];
  const started = performance.now();
  const child = spawn(time, ['-q', '-f', '%U %S %M', '-o', usage, ...command], {
    env: { ...process.env, KUBECONFIG: `${folder}/no-kubeconfig`, ...env },
    stdio: ['ignore', ...files],
  });
  const [code] = await once(child, 'close');
  const seconds = (performance.now() - started) / 1000;
  files.forEach((file) => closeSync(file));
  if (!exits.includes(code)) {
    throw new Error(
      `${command.join(' ')} exited ${code}:\n${readFileSync(errors, 'utf8').slice(-2000)}`,
    );
  }
  check?.(readFileSync(output, 'utf8'));
  const [user, system, kibibytes] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

function median(samples, figure) {
  return samples.map((sample) => sample[figure]).sort((a, b) => a - b)[samples.length >> 1];
}
