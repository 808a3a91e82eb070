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

/** The built-in names of one level. A function stands for a value that is worked out when read. */
export type Frame = Fields;

/** What a name stands for. A variable keeps its result for as long as its frame is the current one. */
export class Binding {
  frame: Frame | undefined = undefined;
  result: unknown = undefined;

  /** A built-in name has no `value`. */
  constructor(
    readonly level: Level,
    readonly value?: Projection,
  ) {}
}

export function builtInBindings(): [string, Binding][] {
  const levels = Object.keys(BUILT_IN_NAMES) as Level[];
  return levels.flatMap((level) =>
    BUILT_IN_NAMES[level].map((name): [string, Binding] => [name, new Binding(level)]),
  );
}

export function bindingsOf(variables: Record<string, Variable>): [string, Binding][] {
  return Object.entries(variables).map(([name, each]) => [name, new Binding(each.level, each.value)]);
}

export interface Names {
  language: Language;
  /** The built-in names and the shared variables. */
  shared: Map<string, Binding>;
  /** A check's variables, which hide shared ones. */
  own?: Map<string, Binding>;
  collection: (name: string) => unknown;
  scan: Frame;
}

/** What an expression sees. */
export class Scope {
  constructor(
    protected readonly names: Names,
    private readonly object: Frame = {},
    private readonly item: Frame = {},
    /** From `keep`, for an object that is gone. */
    private readonly kept?: Fields,
  ) {}

  get(name: string): unknown {
    const kept = this.kept?.[name];
    if (kept !== undefined) return typeof kept === 'function' ? kept() : kept;
    const binding = this.names.own?.get(name) ?? this.names.shared.get(name);
    if (binding === undefined) return this.names.collection(name);
    if (binding.value !== undefined) return this.resultOf(binding, binding.value);
    const frame = this.frameOf(binding.level);
    const given = frame[name];
    return typeof given === 'function' ? (frame[name] = given()) : given;
  }

  private resultOf(binding: Binding, value: Projection): unknown {
    const frame = this.frameOf(binding.level);
    if (binding.frame !== frame) {
      binding.result = this.project(value);
      binding.frame = frame;
    }
    return binding.result;
  }

  private frameOf(level: Level): Frame {
    if (level === 'scan') return this.names.scan;
    return level === 'object' ? this.object : this.item;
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
    for (let index = 0; index < template.length; index++) {
      const part = template[index] as string;
      text += index % 2 ? textOf(this.evaluate(part)) : part;
    }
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
