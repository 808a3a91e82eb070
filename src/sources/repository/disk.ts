// The file system, by paths as reports show them.
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import picomatch, { type PicomatchOptions } from 'picomatch';
import { decodeText } from '../../parse/text.js';
import { fileText, readableDocumentsIn, type Written } from './written.js';

/** It takes no file to come or go while it is in use. */
export class Disk {
  readonly #realCwd: string;
  readonly #stats = new Map<string, Stats | undefined>();

  constructor(readonly cwd: string) {
    this.#realCwd = realpathSync(cwd);
  }

  absolute(path: string): string {
    return resolve(this.cwd, path);
  }

  join(...steps: string[]): string {
    return shown(this.cwd, resolve(this.cwd, ...steps));
  }

  /** A link's target is read under its own name. */
  real(path: string): string {
    return this.exists(path) ? shown(this.#realCwd, realpathSync(this.absolute(path))) : path;
  }

  exists(path: string): boolean {
    return this.#stat(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return this.#stat(path)?.isDirectory() ?? false;
  }

  isFile(path: string): boolean {
    return this.#stat(path)?.isFile() ?? false;
  }

  bytes(file: string): Buffer {
    return readFileSync(this.absolute(file));
  }

  text(file: string): Written<string> {
    return fileText(file, decodeText(this.bytes(file)));
  }

  /** Empty for a file that cannot be read, which is reported when it is scanned. */
  peek(file: string): Written<string> {
    try {
      return this.isFile(file) ? this.text(file) : fileText(file, '');
    } catch {
      return fileText(file, '');
    }
  }

  peekDocuments(file: string): Written[] {
    return readableDocumentsIn(this.peek(file));
  }

  children(folder: string): string[] {
    const names = readdirSync(this.absolute(folder)).filter((name) => name !== '.git');
    return names.sort().map((name) => posix.join(folder, name));
  }

  /** Every file and folder below. A folder is given, and not entered, where `stopsAt` says so. */
  below(folder: string, stopsAt: (folder: string) => boolean = () => false): string[] {
    const walk = (current: string, above: string[]): string[] => {
      const real = this.real(current);
      if (above.includes(real)) return [];
      return this.children(current).flatMap((path) =>
        this.isFolder(path) && !stopsAt(path) ? [path, ...walk(path, [...above, real])] : [path],
      );
    };
    return walk(folder, []);
  }

  /** The files and folders that a path or a glob names, starting at `folder`. */
  matching(folder: string, pattern: string, options?: PicomatchOptions): string[] {
    const whole = this.join(folder, pattern);
    if (this.exists(whole)) return [whole];
    const { base, glob } = picomatch.scan(pattern);
    const start = this.join(folder, base);
    if (!glob || !this.isFolder(start)) return [];
    const matches = picomatch(glob, options);
    return this.below(start).filter((path) => matches(posix.relative(start, path)));
  }

  #stat(path: string): Stats | undefined {
    if (!this.#stats.has(path)) this.#stats.set(path, statsOf(this.absolute(path)));
    return this.#stats.get(path);
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function shown(cwd: string, path: string): string {
  return relative(cwd, path).replaceAll(sep, '/') || '.';
}

export function isWithin(folder: string, path: string): boolean {
  if (folder === '.') return path !== '..' && !path.startsWith('../');
  return !/^\.\.(\/|$)/.test(posix.relative(folder, path));
}

export function foldersAbove(file: string): string[] {
  const steps = file.split('/').slice(0, -1);
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}
