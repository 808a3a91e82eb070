import type { Path } from '../../model/object.js';
import { ParseError } from '../error.js';
import { decodeText } from '../text.js';
import { tidy } from '../tidy.js';
import { parseFastYaml } from './fast.js';
import { parseFullYaml, type Anchors } from './full.js';
import { Positions } from './positions.js';

/**
 * A file of one document, such as a config, read as kubectl reads it. Nulls are kept, and an empty
 * file is `undefined`. Throws a `ParseError`.
 */
export function parseYaml(text: string): unknown {
  const documents = parseValues(text);
  if (documents.length > 1) throw new ParseError('unparsable', 'it has more than one document');
  return documents[0];
}

/** Every document that is not empty, with its nulls. Throws a `ParseError`. */
export function parseValues(text: string): unknown[] {
  return parseFullYaml(text).filter((document) => document !== null);
}

/** The same, with their lines. */
export function parseDocuments(text: string): { value: unknown; lineOf: (path: Path) => number }[] {
  const positions = new Positions();
  return parseFullYaml(text, undefined, positions)
    .filter((value) => value !== null)
    .map((value) => {
      const [first = ''] = Object.keys(value as object);
      const start = positions.lineOf(value, [first]) ?? 1;
      return { value, lineOf: (path) => positions.lineOf(value, path) ?? start };
    });
}

/** One document or list item that the splitter cut out, without its null fields. */
export function parseYamlPiece(bytes: Buffer, anchors?: Anchors, positions?: Positions): unknown {
  const quick = parseFastYaml(bytes, positions);
  if (quick) return quick;
  const documents = parseFullYaml(decodeText(bytes), anchors, positions);
  if (documents.length > 1) throw new ParseError('unparsable', 'a document has a stray end mark');
  return tidy(documents[0]);
}

/** Gives the line of a field in a piece, or of its nearest parent. */
export function yamlLines(bytes: Buffer, anchors?: Anchors): (path: Path) => number | undefined {
  const positions = new Positions();
  try {
    const ownAnchors = anchors && { values: { ...anchors.values }, added: 0 };
    const root = parseYamlPiece(bytes, ownAnchors, positions);
    return (path) => positions.lineOf(root, path);
  } catch {
    // The file has changed since it was read.
    return () => undefined;
  }
}
