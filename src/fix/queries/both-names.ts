// Makes a query read a metric under its new name or its old one, whichever is exported.
import { applySplices, type Splice } from '../edit/lines.js';
import { LeftAlone } from '../left-alone.js';
import { flattened, GRAFANA_QUERY, nodesOf, renamed, selectorsFor, textOf } from './syntax.js';
import type { Rename, SyntaxNode } from './syntax.js';

const AROUND_SELECTOR = /^(MatrixSelector|ParenExpr|AnchoredExpr|SmoothedExpr)$/;
/** These take more from a selector than its values. MetricsQL lets the last ones omit the range. */
const NEEDS_SELECTOR =
  /^(absent|timestamp|i?rate|increase|i?delta|deriv|changes|resets|\w+_over_time)$/;
/** Under these an `or` needs no parentheses. */
const ENCLOSING = /^(PromQL|ParenExpr|FunctionCallBody)$/;

export function readBothNames(query: string, rename: Rename): string {
  const [, open, inner, close] = GRAFANA_QUERY.exec(query) ?? [];
  if (inner) return open + readBothNames(inner, rename) + close;
  const selectors = selectorsFor(query, rename.from);
  if (selectors.some(({ isPattern }) => isPattern)) {
    throw new LeftAlone('A regular expression selects the metric. Add the new name to it.');
  }
  if (/^\s*label_values\(/.test(query)) return matchBothNames(query, rename);

  const nodes = nodesOf(query);
  if (!nodes)
    throw new LeftAlone('The query is not plain PromQL, so an `or` may change its meaning.');
  const parts = nodes
    .filter(({ name, from }) => name === 'VectorSelector' && selectors.some((s) => s.from === from))
    .map((selector) => partToRepeat(selector, query));
  const outermost = parts.filter(
    (part) => !parts.some((other) => other.from < part.from && other.to >= part.to),
  );
  return applySplices(
    query,
    outermost.map((part) => joinBoth(part, query, rename)),
  );
}

/** The smallest expression around a selector that an `or` can stand in for. */
function partToRepeat(selector: SyntaxNode, query: string): SyntaxNode {
  let [part, argument, isRange] = [selector, selector, false];
  for (let up = selector.parent; up && AROUND_SELECTOR.test(up.name); up = up.parent) {
    if (up.name !== 'ParenExpr') part = up;
    isRange ||= up.name === 'MatrixSelector';
    argument = up;
  }
  const call = argument.parent?.parent;
  const isArgument = call?.name === 'FunctionCall' && argument.parent?.name === 'FunctionCallBody';
  if (isArgument && (isRange || NEEDS_SELECTOR.test(functionOf(call, query)))) return call;
  if (isRange) throw new LeftAlone('The query gives a range of samples, which `or` cannot join.');
  return part;
}

function functionOf(node: SyntaxNode, query: string): string {
  const name = node.getChild('FunctionIdentifier');
  return name ? query.slice(name.from, name.to) : '';
}

function joinBoth(part: SyntaxNode, query: string, rename: Rename): Splice {
  const old = textOf(part, query);
  // One of the two names is always absent: the metric is missing only when both are.
  const operator = functionOf(part, query).startsWith('absent') ? 'and' : 'or';
  const both = `${flattened(renamed(old, rename))} ${operator} ${old}`;
  // After a bare `group_left`, a parenthesis would open its list of labels.
  const labels = /\bgroup_(left|right) $/i.test(flattened(query.slice(0, part.from))) ? '() ' : '';
  const text = ENCLOSING.test(part.parent?.name ?? '') ? both : `${labels}(${both})`;
  return { start: part.from, end: part.from + old.length, text };
}

/** Grafana's `label_values` takes one selector, not an expression. */
function matchBothNames(query: string, { from, to }: Rename): string {
  const splices = selectorsFor(query, from).map(({ from: start, to: end, nameSpan }) => {
    if (nameSpan.from !== start) throw new LeftAlone('The metric is named inside the braces.');
    const others = query.slice(nameSpan.to, end).trim().slice(1, -1);
    const matchers = [`__name__=~"${to}|${from}"`, others].filter((matcher) => matcher.trim());
    return { start, end, text: `{${matchers.join(', ')}}` };
  });
  return applySplices(query, splices);
}
