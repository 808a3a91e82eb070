// An esbuild plugin. Each of these modules costs milliseconds to start and few scans use it, so the
// CLI starts it when one of its exports is first read.
const MODULES = [
  '@marcbachmann/cel-js',
  '@prometheus-io/lezer-promql',
  'node:child_process',
  'node:net',
  'node:v8',
  'node:zlib',
];
const NAMESPACE = 'load-on-use';

export const loadOnUse = {
  name: NAMESPACE,
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) =>
      MODULES.includes(path) && namespace !== NAMESPACE
        ? { path, namespace: NAMESPACE }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: NAMESPACE }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      const getters = names.map((name) => `get ${name}() { return load().${name}; }`);
      const load = `let loaded; const load = () => (loaded ??= require('${path}'));`;
      return { contents: `${load} module.exports = { ${getters.join()} };`, resolveDir: '.' };
    });
  },
};
