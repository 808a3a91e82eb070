import type { Fields } from '../kube/object.js';
import type { Expression, Level, Projection, Template, Variable } from './catalog.js';
import type { Language } from './cel/language.js';
import { textOf } from './values.js';

/** The names that the engine supplies, by how long they hold. */
export const BUILT_IN_NAMES = {
  scan: ['target', 'from', 'require', 'today', 'data'],
  object: [
    ...['object', 'subject', 'live', 'partial', 'release', 'sourceFile'],
    ...['podSpec', 'podMeta', 'containers'],
  ],
  item: ['item', 'key', 'parent', 'container', 'row'],
} as const satisfies Record<Level, readonly string[]>;

/** The values of one level, and the variables worked out from them so far. */
export class Frame {
  private results: Map<Variable, unknown> | undefined;

  /** A function stands for a value that is worked out when it is read. */
  constructor(readonly values: Fields) {}

  remember(variable: Variable, compute: () => unknown): unknown {
    let result = this.results?.get(variable);
    if (result === undefined) (this.results ??= new Map()).set(variable, (result = compute()));
    return result;
  }
}

export interface Names {
  language: Language;
  variable: (name: string) => Variable | undefined;
  collection: (name: string) => unknown;
  scan: Frame;
}

/** What an expression sees. */
export class Scope {
  constructor(
    protected readonly names: Names,
    private readonly object = new Frame({}),
    private readonly item = new Frame({}),
  ) {}

  get(name: string): unknown {
    const { names } = this;
    const given = this.item.values[name] ?? this.object.values[name] ?? names.scan.values[name];
    if (given !== undefined) return typeof given === 'function' ? given() : given;
    const variable = names.variable(name);
    if (!variable) return names.collection(name);
    const frame = variable.level === 'scan' ? names.scan : this[variable.level];
    return frame.remember(variable, () => this.project(variable.value));
  }

  withRow(row: unknown): Scope {
    return new Scope(this.names, this.object, new Frame({ ...this.item.values, row }));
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
    for (const condition of conditions) if (!this.test(condition)) return false;
    return true;
  }

  project(projection: Projection): unknown {
    if (typeof projection === 'string') return this.evaluate(projection);
    const fields: Fields = {};
    for (const name in projection) fields[name] = this.evaluate(projection[name] ?? '');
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
        kept[name] = () => {
          throw error;
        };
      }
    }
    return kept;
  }
}
