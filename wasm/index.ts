// AssemblyScript: the inner loops of the JSON reader. src/sources/parse/json/skimmer.ts calls them.
export { lineOf } from './lines';
export { skim } from './skim';
export { readTwins } from './twins';
