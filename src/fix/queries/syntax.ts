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
const STRING_OR_SPACE = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)|(?:\s|#.*)+/g;

/** Every node, parents first. Nothing for what is not PromQL. */
export function nodesOf(query: string): SyntaxNode[] | undefined {
  const nodes: SyntaxNode[] = [];
  parser.parse(maskVariables(query)).iterate({ enter: ({ node }) => void nodes.push(node) });
  return nodes.some((node) => node.type.isError) ? undefined : nodes;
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
