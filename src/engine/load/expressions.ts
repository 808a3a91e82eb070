import type { Catalog, Collection, Expression, Projection } from '../catalog.js';
import { laterExpressions } from './compile-rule.js';
import { expressionsOf } from './dependencies.js';

/** Every expression that a scan may evaluate. */
export function expressionsIn({ rules, shared }: Catalog): Set<Expression> {
  const ofCollection = ({ when, select, by }: Collection): Projection[] =>
    [...when, select, by ?? []].flat();
  const checks = rules.flatMap((rule) => rule.checks);
  const projections = [
    ...checks.flatMap((check) => [...check.when, ...laterExpressions(check)]),
    ...[shared, ...checks].flatMap(({ variables }) =>
      Object.values(variables).map(({ value }) => value),
    ),
    ...[shared, ...rules].flatMap(({ collect }) => Object.values(collect).flatMap(ofCollection)),
    ...Object.values(shared.functions).map(({ body }) => body),
  ];
  return new Set(projections.flatMap(expressionsOf));
}
