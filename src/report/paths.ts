// Reports name files from the working directory of their scan, with forward slashes.
import { relative, resolve, sep } from 'node:path';
import { pathMatcher } from '../model/globs.js';

/** As `--exclude` matches: from the working directory, from a scanned folder, or from the root. */
export function fileMatcher(
  globs: readonly string[],
  scanned: readonly string[] = [],
  cwd: string = sep,
): (file: string) => boolean {
  const matches = pathMatcher(globs);
  return (file) => {
    const path = resolve(cwd, file);
    const fromScanned = scanned.map((folder) => relative(resolve(cwd, folder), path));
    const spellings = [path, ...fromScanned.filter(leadsDown)];
    return matches(file, ...spellings.map((each) => each.replaceAll(sep, '/')));
  };
}

/** Whether the path is the folder, or lies in it. */
export function liesIn(path: string, folder: string): boolean {
  return leadsDown(relative(folder, path));
}

function leadsDown(path: string): boolean {
  return path.split(sep)[0] !== '..';
}
