import type { Fields } from '../model/object.js';
import type { Expression, Level, Projection, Template, Variable } from './catalog.js';
import { withInts } from './cel/amendments.js';
import type { Language } from './cel/language.js';
import { textOf } from './values.js';

/** The names that the engine supplies, by how long they hold. */
export const BUILT_IN_NAMES = {
  scan: ['target', 'targetPatch', 'from', 'require', 'today', 'data'],
  object: [
    ...['object', 'subject', 'live', 'partial', 'release', 'sourceFile'],
    ...['podSpec', 'podMeta', 'containers'],
  ],
  item: ['item', 'key', 'parent', 'container', 'row'],
} as const satisfies Record<Level, readonly string[]>;

export const BUILT_INS: readonly string[] = Object.values(BUILT_IN_NAMES).flat();

const LEVELS = new Map<string, Level>(
  Object.entries(BUILT_IN_NAMES).flatMap(([level, names]) =>
    names.map((name) => [name, level as Level] as const),
  ),
);

/** The built-in names of one level. */
export type Frame = Fields;

/** A variable, which keeps its result for as long as the frame of its level stays the same. */
export interface Binding extends Variable {
  frame?: Frame;
  result?: unknown;
}

export function bindingsOf(variables: Record<string, Variable>): [string, Binding][] {
  return Object.entries(variables).map(([name, { level, value }]) => [name, { level, value }]);
}

/** All that is in reach of one check. */
export interface Names {
  language: Language;
  variables: Map<string, Binding>;
  /** The check's own, which come first. */
  ownVariables?: Map<string, Binding>;
  collection: (name: string) => unknown;
  scan: Frame;
}

/** What an expression sees. */
export class Scope {
  constructor(
    private readonly names: Names,
    private readonly object: Frame = {},
    private readonly item: Frame = {},
    /** From `keep`, for an object that is gone. */
    private readonly kept?: Fields,
  ) {}

  get(name: string): unknown {
    const kept = this.kept?.[name];
    if (kept instanceof Error) throw kept;
    if (kept !== undefined) return kept;

    const level = LEVELS.get(name);
    if (level) return withInts(this.frameOf(level)[name]);
    const binding = this.names.ownVariables?.get(name) ?? this.names.variables.get(name);
    if (!binding) return this.names.collection(name);
    const frame = this.frameOf(binding.level);
    if (binding.frame !== frame) {
      binding.result = this.project(binding.value);
      binding.frame = frame;
    }
    return binding.result;
  }

  withRow(row: unknown): Scope {
    const item = Object.assign(Object.create(this.item), { row });
    return new Scope(this.names, this.object, item, this.kept);
  }

  evaluate(expression: Expression): unknown {
    return this.names.language.evaluate(expression, this);
  }

  test(condition: Expression): boolean {
    const result = this.evaluate(condition);
    if (typeof result !== 'boolean') throw new Error(`"${condition}" is neither true nor false`);
    return result;
  }

  passes(conditions: Expression[]): boolean {
    return conditions.every((condition) => this.test(condition));
  }

  project(projection: Projection): unknown {
    if (typeof projection === 'string') return this.evaluate(projection);
    const fields: Fields = {};
    for (const [name, expression] of Object.entries(projection))
      fields[name] = this.evaluate(expression);
    return fields;
  }

  fill(template: Template): string {
    return template.map((part, index) => (index % 2 ? textOf(this.evaluate(part)) : part)).join('');
  }

  /** The named values, to be read later. One that fails does so only if it is read. */
  keep(names: string[]): Fields {
    const kept: Fields = {};
    for (const name of names) {
      try {
        kept[name] = this.get(name);
      } catch (error) {
        kept[name] = error;
      }
    }
    return kept;
  }

  private frameOf(level: Level): Frame {
    if (level === 'scan') return this.names.scan;
    return level === 'object' ? this.object : this.item;
  }
}
