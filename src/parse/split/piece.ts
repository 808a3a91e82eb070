// Parses one document or list item. Its lines are worked out only when a finding asks for one.
import { tryParseJson } from '../../model/json.js';
import type { Path } from '../../model/object.js';
import { ASTERISK } from '../bytes.js';
import { ParseError } from '../error.js';
import { jsonLines } from '../json/lines.js';
import { MAX_OBJECT_BYTES, PAST_LIMIT } from '../limits.js';
import { decodeText } from '../text.js';
import { tidy } from '../tidy.js';
import type { Anchors } from '../yaml/full.js';
import { parseYamlPiece, yamlLines } from '../yaml/index.js';
import type { Broken, Piece, Value } from './parts.js';

/** `yaml-item` is one entry of a block list, with its dash. */
export type Syntax = 'json' | 'yaml' | 'yaml-item';

interface Place {
  syntax: Syntax;
  line: number;
  /** Undefined when the file is no longer what it was. */
  bytesAgain: () => Buffer | undefined;
}

type Lines = (path: Path) => number | undefined;

/** Findings ask in a row, for the lines of one object and of the texts that it sits in. */
const MAX_REMEMBERED = 4;
let remembered: { place: Place; lines: Lines }[] = [];

export function readPiece(place: Place, bytes: Buffer, anchors?: Anchors): Value | Broken {
  const piece = new PlacedPiece(place, anchors && bytes.includes(ASTERISK) ? anchors : undefined);
  try {
    return { type: 'value', value: parsePiece(place.syntax, bytes, anchors), bytes, piece };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { type: 'broken', error, line: place.line + error.line - 1, bytes, piece };
  }
}

/** The value, without its null fields. Throws a `ParseError`. */
export function parsePiece(syntax: Syntax, bytes: Buffer, anchors?: Anchors): unknown {
  if (bytes.length > MAX_OBJECT_BYTES) throw new ParseError('limit', PAST_LIMIT.size);
  const json = asJson(syntax, bytes);
  if (json !== undefined) return tidy(json);
  // Like kubectl, which reads JSON with a trailing comma or a comment as YAML.
  const value = parseYamlPiece(bytes, anchors);
  return syntax === 'yaml-item' ? (value as unknown[])[0] : value;
}

function asJson(syntax: Syntax, bytes: Buffer): unknown {
  return syntax === 'json' ? tryParseJson(decodeText(bytes)) : undefined;
}

/** One is kept for each object that a check waits on, so it has methods and no closures. */
class PlacedPiece implements Piece {
  constructor(
    private readonly place: Place,
    private readonly aliased?: Anchors,
  ) {}

  get line(): number {
    return this.place.line;
  }

  get readAgain(): Piece['readAgain'] {
    return this.aliased ? undefined : () => readAgain(this.place);
  }

  lineOf(path: Path): number {
    return this.line + ((path.length > 0 && linesAt(this.place, this.aliased)(path)) || 1) - 1;
  }
}

function readAgain(place: Place): Value | Broken {
  const bytes = place.bytesAgain();
  if (bytes) return readPiece(place, bytes);
  const error = new ParseError('truncated', 'it changed while it was being read');
  return { type: 'broken', error, line: place.line, bytes: Buffer.alloc(0) };
}

function linesAt(place: Place, anchors?: Anchors): Lines {
  const known = remembered.find((each) => each.place === place);
  const latest = known ?? { place, lines: findLines(place, anchors) };
  remembered = [latest, ...remembered.filter((each) => each !== known)].slice(0, MAX_REMEMBERED);
  return latest.lines;
}

function findLines({ syntax, bytesAgain }: Place, anchors?: Anchors): Lines {
  const bytes = bytesAgain() ?? Buffer.alloc(0);
  if (asJson(syntax, bytes) !== undefined) return jsonLines(bytes);
  const lines = yamlLines(bytes, anchors);
  return syntax === 'yaml-item' ? (path) => lines([0, ...path]) : lines;
}
