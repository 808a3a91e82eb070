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

const LEVELS = new Map<string, Level>(
  (['scan', 'object', 'item'] as const).flatMap((level) =>
    BUILT_IN_NAMES[level].map((name) => [name, level] as const),
  ),
);

/** The values of one level, and the variables worked out from them so far. */
export class Frame {
  readonly values: Fields;
  results: Map<Variable | Expression, unknown> | undefined = undefined;

  /** Among `values`, a function stands for one that is worked out when it is read. */
  constructor(values: object) {
    this.values = values as Fields;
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
    /** From `keep`, for an object that is gone. */
    private readonly kept?: Fields,
  ) {}

  get(name: string): unknown {
    const level = LEVELS.get(name);
    const given = this.kept?.[name] ?? (level && this.frameOf(level).values[name]);
    if (given !== undefined) return typeof given === 'function' ? given() : given;
    const variable = this.names.variable(name);
    if (!variable) return this.names.collection(name);
    const results = (this.frameOf(variable.level).results ??= new Map());
    let result = results.get(variable);
    if (result === undefined) results.set(variable, (result = this.project(variable.value)));
    return result;
  }

  private frameOf(level: Level): Frame {
    if (level === 'scan') return this.names.scan;
    return level === 'object' ? this.object : this.item;
  }

  withRow(row: unknown): Scope {
    const values = Object.assign(Object.create(this.item.values), { row });
    return new Scope(this.names, this.object, new Frame(values), this.kept);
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
    let text = '';
    for (const [index, part] of template.entries())
      text += index % 2 ? textOf(this.evaluate(part)) : part;
    return text;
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
