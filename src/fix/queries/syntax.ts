import { parser } from '@prometheus-io/lezer-promql';
import { maskVariables, selectorsIn, selectsMetric, type Selector } from '../../kube/promql.js';
import { applySplices } from '../edit/lines.js';
import { LeftAlone } from '../left-alone.js';

export type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

export interface Rename {
  from: string;
  to: string;
}

/** Grafana's wrapper around a variable's PromQL. */
export const GRAFANA_QUERY = /^(\s*query_result\()(.*)(\)\s*)$/s;
const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\x60[^\x60]*\x60`;
const AMOUNT = String.raw`[-+]?(?:\d|\$\w|\$\{[^}]*\}|\[\[\w+\]\])[\w.]*|(?:start|end)\s*\(\s*\)`;
const MODIFIER = String.raw`(?:(?<![\w:])offset\s+|@\s*)(?:${AMOUNT})`;
const STRING_OR_SPACE = new RegExp(String.raw`(${STRING})|(?:\s|#.*)+`, 'g');
const STRING_OR_MODIFIER = new RegExp(`(${STRING}|#.*)|${MODIFIER}`, 'gi');
const MODIFIERS = new RegExp(String.raw`^(?:(?:\s|#.*\n)*${MODIFIER})*`, 'i');

/**
 * Every node, parents first. Nothing for what is not PromQL. `offset` and `@` are blanked, because
 * this grammar reads `a - b offset 1m` as `(a - b) offset 1m`, and Prometheus does not.
 */
export function nodesOf(query: string): SyntaxNode[] | undefined {
  const plain = query.replace(
    STRING_OR_MODIFIER,
    (text, kept?: string) => kept ?? ' '.repeat(text.length),
  );
  const nodes: SyntaxNode[] = [];
  parser.parse(maskVariables(plain)).iterate({ enter: ({ node }) => void nodes.push(node) });
  const isUnknown = ({ type, name }: SyntaxNode): boolean =>
    type.isError || /^(Offset|StepInvariant)Expr$/.test(name);
  return nodes.some(isUnknown) ? undefined : nodes;
}

/** A node's text, with the `offset` and `@` that follow it. */
export function textOf({ from, to }: SyntaxNode, query: string): string {
  return query.slice(from, to) + (MODIFIERS.exec(query.slice(to))?.[0] ?? '');
}

export function selectorsFor(query: string, metric: string): Selector[] {
  return selectorsIn(query).filter((selector) => selectsMetric(selector, metric));
}

/** Changes the name wherever it selects the metric, and not in a label or a comment. */
export function renamed(query: string, { from, to }: Rename): string {
  const splices = selectorsFor(query, from).map(({ nameSpan }) => {
    const words = query.slice(nameSpan.from, nameSpan.to).split(/([\w:]+)/);
    if (!words.includes(from)) throw new LeftAlone('A regular expression selects the metric.');
    const text = words.map((word) => (word === from ? to : word)).join('');
    return { start: nameSpan.from, end: nameSpan.to, text };
  });
  return applySplices(query, splices);
}

/** On one line, without comments. */
export function flattened(query: string): string {
  return query.replace(STRING_OR_SPACE, (_, string?: string) => string ?? ' ');
}
