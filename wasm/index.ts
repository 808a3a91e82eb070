// AssemblyScript: the inner loops of the JSON reader. src/sources/parse/json/skimmer.ts calls them.
export { skimRun } from './run';
export { lineOf } from './lines';
