// Temporary folders with copies of files, for programs to work on.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Contents by relative path. */
export type Files = Map<string, Buffer>;

/** Its folder is written when it is first asked for, and goes when its last user has left. */
export class Stage {
  #users = 0;
  #folder?: string;

  constructor(private readonly files: Files = new Map()) {}

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.#users++;
    try {
      return await work();
    } finally {
      if (--this.#users === 0) this.#remove();
    }
  }

  folder(): string {
    if (this.#folder) return this.#folder;
    const folder = (this.#folder = realpathSync(mkdtempSync(join(tmpdir(), 'k8s136-'))));
    try {
      for (const [name, content] of this.files) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
    } catch (error) {
      // The next user must not take half of the files for all.
      this.#remove();
      throw error;
    }
    return folder;
  }

  #remove(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
    this.#folder = undefined;
  }
}
