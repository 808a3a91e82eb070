// Makes a query read only the new name of a metric, also one that reads both.
import { applySplices, type Splice } from '../edit/lines.js';
import { LeftAlone } from '../left-alone.js';
import { flattened, GRAFANA_QUERY, nodesOf, renamed, selectorsFor, textOf } from './syntax.js';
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
  const [old, other] = textOf(right, query).includes(rename.from) ? [right, left] : [left, right];
  const [kept, twin] = [textOf(old, query), flattened(textOf(other, query))];
  if (!twin.includes(rename.to) || flattened(renamed(kept, rename)) !== twin) return undefined;
  const canUnwrap = parent?.name === 'ParenExpr' && NEEDS_NO_PARENTHESES.test(old.name);
  const start = canUnwrap ? parent.from : node.from;
  const end = canUnwrap ? parent.to : start + textOf(node, query).length;
  // `or(a or b)` must not become `ora`.
  const space = /\w/.test(query.charAt(start - 1)) ? ' ' : '';
  const after = /\w/.test(query.charAt(end)) ? ' ' : '';
  return { start, end, text: space + kept + after };
}
