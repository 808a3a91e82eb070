// Makes a query read only the new name of a metric, also one that reads both.
import { applySplices, type Splice } from '../edit/lines.js';
import { LeftAlone } from '../left-alone.js';
import { flattened, GRAFANA_QUERY, nodesOf, renamed, selectorsFor } from './syntax.js';
import type { Rename, SyntaxNode } from './syntax.js';

const NEEDS_NO_PARENTHESES = /^(VectorSelector|FunctionCall|AggregateExpr|ParenExpr)$/;

export function readNewName(query: string, rename: Rename): string {
  const [, open, inner, close] = GRAFANA_QUERY.exec(query) ?? [];
  if (inner) return open + readNewName(inner, rename) + close;
  const single = withoutTwins(query, rename);
  if ([rename.from, rename.to].every((name) => selectorsFor(single, name).length > 0)) {
    throw new LeftAlone('The query reads the two names in different ways.');
  }
  return renamed(single, rename);
}

/** Of each `new or old`, keeps the old half, which has the author's layout. */
function withoutTwins(query: string, rename: Rename): string {
  for (const node of nodesOf(query) ?? []) {
    const splice = node.name === 'BinaryExpr' && oldHalfOf(node, query, rename);
    if (splice) return withoutTwins(applySplices(query, [splice]), rename);
  }
  const both = `{__name__=~"${rename.to}|${rename.from}"`;
  return query.replaceAll(`${both}}`, rename.from).replaceAll(`${both}, `, `${rename.from}{`);
}

function oldHalfOf(node: SyntaxNode, query: string, rename: Rename): Splice | undefined {
  const { firstChild: left, lastChild: right, parent } = node;
  if (!left || !right || !(node.getChild('Or') ?? node.getChild('And'))) return undefined;
  const textOf = ({ from, to }: SyntaxNode): string => query.slice(from, to);
  const [old, other] = textOf(right).includes(rename.from) ? [right, left] : [left, right];
  const twin = flattened(textOf(other));
  if (!twin.includes(rename.to) || flattened(renamed(textOf(old), rename)) !== twin)
    return undefined;
  const whole = parent?.name === 'ParenExpr' && NEEDS_NO_PARENTHESES.test(old.name) ? parent : node;
  // `or(a or b)` must not become `ora`.
  const space = /\w/.test(query.charAt(whole.from - 1)) ? ' ' : '';
  const after = /\w/.test(query.charAt(whole.to)) ? ' ' : '';
  return { start: whole.from, end: whole.to, text: space + textOf(old) + after };
}
