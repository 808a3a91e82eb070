// Runs the user's programs side by side. Each works on copies in a temporary folder, so it cannot
// write into the repository, and its result depends on nothing that the cache's key lacks.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, resolve } from 'node:path';
import pLimit from 'p-limit';
import { VERSION } from '../../../model/tool-version.js';
import { Failure, RENDER_YOURSELF } from '../failure.js';
import type { RepositorySetup } from '../options.js';
import { Cache } from './cache.js';
import { type Files, Stage } from './staging.js';

export type { Files };

export interface Command {
  program: string;
  /** `folder` holds the files, and `shared` the shared files. */
  args: (folder: string, shared: string) => string[];
  files?: Files;
  /** Files that it only reads, and that other commands may have too. */
  sharedFiles?: Files;
  /** What stands for `folder` in an error message. */
  shownAs?: string;
  input?: string;
  env?: RepositorySetup['env'];
  /** The way out, given what the program said. */
  help?: (said: string) => string;
}

/** Raise it when a `clean` changes what it stores. */
const STORED_FORM = 2;
/** All are Go programs that run briefly, one for each core. So set, Helm takes a fifth less time. */
const GO_DEFAULTS = { GOMAXPROCS: '1', GOGC: '400' };
const TIME_LIMIT_SECONDS = 120;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export class Programs {
  readonly #limit = pLimit(availableParallelism());
  readonly #cache: Cache;
  readonly #paths = new Map<string, string | undefined>();
  /** Many releases share one chart. */
  readonly #stages = new Map<string, Stage>();
  readonly #digests = new WeakMap<Buffer, string>();

  constructor(private readonly options: RepositorySetup) {
    this.#cache = new Cache(options.env, 'rendered');
  }

  has(program: string): boolean {
    return this.#find(program) !== undefined;
  }

  run(command: Command): Promise<string> {
    return this.runAndCollect(command, (output) => output);
  }

  /** `collect` may read what the program left in the folder. */
  runAndCollect<T>(command: Command, collect: (output: string, folder: string) => T): Promise<T> {
    const own = new Stage(command.files);
    const shared = this.#stageOf(command.sharedFiles);
    const run = async (): Promise<T> => {
      this.options.signal?.throwIfAborted();
      const folder = own.folder();
      return collect(await this.#execute(command, folder, shared?.folder() ?? folder), folder);
    };
    const inTurn = (): Promise<T> => this.#limit(() => own.during(run));
    return shared ? shared.during(inTurn) : inTurn();
  }

  /** `clean` takes out of the output what may not be stored. */
  async runCached(command: Command, clean = (output: string) => output): Promise<string> {
    const { size, mtimeMs } = statSync(this.#require(command.program));
    const files = [command.files, command.sharedFiles].map((each) => this.#digestOfAll(each));
    const program = [command.program, size, mtimeMs];
    const key = JSON.stringify([VERSION, STORED_FORM, program, command.args('', ''), files]);
    const known = this.#cache.get(key);
    if (known) return known.toString();
    const output = await this.runAndCollect(command, clean);
    this.#cache.set(key, output);
    return output;
  }

  #stageOf(files?: Files): Stage | undefined {
    if (!files) return undefined;
    const digest = this.#digestOfAll(files);
    const stage = this.#stages.get(digest) ?? new Stage(files);
    this.#stages.set(digest, stage);
    return stage;
  }

  #execute(command: Command, folder: string, shared: string): Promise<string> {
    const { program, args, input, shownAs = '.', help } = command;
    const { cwd, signal, env } = this.options;
    const limits = { timeout: TIME_LIMIT_SECONDS * 1000, maxBuffer: MAX_OUTPUT_BYTES };
    // Version managers choose the program by the working directory.
    const settings = { cwd, signal, env: { ...GO_DEFAULTS, ...(command.env ?? env) }, ...limits };
    return new Promise((done, fail) => {
      const path = this.#require(program);
      const child = execFile(path, args(folder, shared), settings, (error, output, errors) => {
        if (!error) return done(output);
        if (signal?.aborted) return fail(signal.reason);
        const said = summary(errors || error.message)
          .replaceAll(`${folder}/`, shownAs === '.' ? '' : `${shownAs}/`)
          .replaceAll(folder, shownAs)
          .replaceAll(`${shared}/`, '')
          .replaceAll(`${cwd}/`, '');
        const reason = error.killed ? `took over ${TIME_LIMIT_SECONDS} s` : `said: ${said}`;
        fail(new Failure(`${program} ${reason}`, help?.(said) ?? RENDER_YOURSELF));
      });
      child.stdin?.on('error', () => {}).end(input);
    });
  }

  #require(program: string): string {
    const path = this.#find(program);
    if (!path) throw new Failure(`\`${program}\` is not on the PATH`, `Install ${program}.`);
    return path;
  }

  #find(program: string): string | undefined {
    if (!this.#paths.has(program)) {
      const { cwd, env } = this.options;
      const path = (env?.PATH ?? env?.Path ?? '')
        .split(delimiter)
        .filter(Boolean)
        .flatMap((folder) => [program, `${program}.exe`].map((name) => resolve(cwd, folder, name)))
        .find(isFile);
      this.#paths.set(program, path);
    }
    return this.#paths.get(program);
  }

  #digestOfAll(files: Files = new Map()): string {
    const digests = [...files].map(([name, bytes]) => [name, this.#digestOf(bytes)]);
    return hash('sha256', JSON.stringify(digests));
  }

  #digestOf(bytes: Buffer): string {
    const digest = this.#digests.get(bytes) ?? hash('sha256', bytes);
    this.#digests.set(bytes, digest);
    return digest;
  }
}

export function jsonFile(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function filesUnder(folder: string, files: Files): [string, Buffer][] {
  return [...files].map(([name, content]) => [`${folder}/${name}`, content]);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The error itself, without the warnings before it and the hints after it. */
function summary(errors: string): string {
  const text = errors.slice(Math.max(errors.search(/^error:/im), 0)).replace(/^error:/i, '');
  return text
    .replace(/\n+Use --debug flag.*/s, '')
    .trim()
    .replace(/\s+/g, ' ');
}
