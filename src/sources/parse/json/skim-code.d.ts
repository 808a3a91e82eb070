// wasm/skim.ts, compiled by the build, in base64.
declare module '#skim-code' {
  const code: string;
  export default code;
}
