// Modules that scripts/bundle.js writes.

/** wasm/skim.ts, compiled, in base64. */
declare module '#skim-code' {
  const code: string;
  export default code;
}

/** The expressions of the built-in rules, as JavaScript. */
declare module '#translations' {
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- it takes no import
  const translations: import('./engine/cel/language.js').Translations;
  export default translations;
}
