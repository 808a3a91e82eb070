import picomatch from 'picomatch';

/** A glob on a name or an id, where `*` also matches a slash. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (pattern === text) return true;
  return pattern !== '' && picomatch.isMatch(text, pattern, { bash: true, dot: true });
}

/** A glob on a path. A folder stands for everything in it. */
export function matchesPath(pattern: string, file: string): boolean {
  const glob = pattern.replace(/^\.\/|\/$/g, '');
  return glob !== '' && picomatch.isMatch(file, [glob, `${glob}/**`], { dot: true });
}
