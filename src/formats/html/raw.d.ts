// A file's text. Vitest goes by the `?raw`, and esbuild by the import's `type: 'text'`.
declare module '*?raw' {
  const text: string;
  export default text;
}
