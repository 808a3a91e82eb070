// Turns the common part of CEL into a JavaScript function, since the library's tree walk would be
// most of a large scan. The function throws on anything unusual, and the library then decides.
import type { ASTNode } from '@marcbachmann/cel-js';
import { decline, OPERATIONS, TYPE_TESTS } from './operations.js';

export interface Context {
  get(name: string): unknown;
}

export type Program = (context: Context) => unknown;

export interface Surroundings {
  callable: (key: string) => unknown;
  isConstant: (name: string) => boolean;
}

const BINARY: Record<string, (a: string, b: string) => string> = {
  '&&': (a, b) => `(bool(${a}) && bool(${b}))`,
  '||': (a, b) => `(bool(${a}) || bool(${b}))`,
  '==': (a, b) => `equals(${a}, ${b})`,
  '!=': (a, b) => `!equals(${a}, ${b})`,
  '<': (a, b) => `(compare(${a}, ${b}) < 0)`,
  '<=': (a, b) => `(compare(${a}, ${b}) <= 0)`,
  '>': (a, b) => `(compare(${a}, ${b}) > 0)`,
  '>=': (a, b) => `(compare(${a}, ${b}) >= 0)`,
  '+': (a, b) => `add(${a}, ${b})`,
  '-': (a, b) => `subtract(${a}, ${b})`,
  '*': (a, b) => `multiply(${a}, ${b})`,
  in: (a, b) => `isIn(${a}, ${b})`,
};
const PREDICATE_MACROS = new Map([
  ['all', 'every'],
  ['exists', 'some'],
  ['filter', 'filter'],
]);

/** Undefined when the expression uses something that is left to the library. */
export function translate(ast: ASTNode, surroundings: Surroundings): Program | undefined {
  const translator = new Translator(surroundings);
  try {
    const body = translator.value(ast);
    const make = new Function(...Object.keys(OPERATIONS), 'known', `let t; return (c) => ${body};`);
    return make(...Object.values(OPERATIONS), translator.known);
  } catch {
    return undefined;
  }
}

/** Nothing of the expression reaches the source but JSON-quoted strings and numbers. */
class Translator {
  readonly known: unknown[] = [];
  private readonly bound: string[] = [];

  constructor(private readonly surroundings: Surroundings) {}

  value(node: ASTNode): string {
    switch (node.op) {
      case 'value':
        return this.literal(node.args);
      case 'id':
        return this.name(node.args);
      case '.':
      case '[]':
        return isOptional(node) ? decline() : `present(${this.optional(node)})`;
      case '!_':
        return `!bool(${this.value(node.args)})`;
      case '-_':
        return typeof node.args.args === 'bigint' ? `(-${node.args.args}n)` : decline();
      case '?:': {
        const [condition, then, otherwise] = node.args.map((each) => this.value(each));
        return `(bool(${condition}) ? ${then} : ${otherwise})`;
      }
      case 'list':
        return `[${node.args.map((each) => this.value(each)).join()}]`;
      case 'map':
        return `({${node.args.map(([key, value]) => `${mapKey(key)}: ${this.value(value)}`).join()}})`;
      case 'call':
        return this.call(...node.args);
      case 'rcall':
        return this.method(...node.args);
      default:
        return this.binary(node.op, ...(node.args as [ASTNode, ASTNode]));
    }
  }

  private binary(operator: string, left: ASTNode, right: ASTNode): string {
    const isTypeTest = left.op === 'call' && left.args[0] === 'type' && right.op === 'id';
    if (
      isTypeTest &&
      (operator === '==' || operator === '!=') &&
      Object.hasOwn(TYPE_TESTS, right.args)
    ) {
      const test = this.invoke(TYPE_TESTS[right.args], left.args[1]);
      return operator === '==' ? test : `!${test}`;
    }
    return (BINARY[operator] ?? decline)(this.value(left), this.value(right));
  }

  /** Source that gives undefined for a missing value. */
  private optional(node: ASTNode): string {
    if (node.op === 'rcall' && node.args[0] === 'or') {
      const [, receiver, [other]] = node.args;
      return other && isOptional(other) ? this.orElse(receiver, this.optional(other)) : decline();
    }
    if (node.op !== '.' && node.op !== '.?' && node.op !== '[]' && node.op !== '[?]') decline();
    const [parent, key] = node.args;
    const from = isOptional(parent) ? this.optional(parent) : this.value(parent);
    if (typeof key !== 'string') return `member(${from}, ${this.value(key)})`;
    const quoted = JSON.stringify(key);
    if (key in Object.prototype) return `member(${from}, ${quoted})`;
    // Read in place, so that V8 learns each field's shapes apart.
    return `((t = ${from})?.constructor === Object ? t[${quoted}] : member(t, ${quoted}))`;
  }

  private orElse(optional: ASTNode, fallback: string): string {
    if (!isOptional(optional)) decline();
    return `((t = ${this.optional(optional)}) !== undefined ? t : ${fallback})`;
  }

  private call(name: string, args: ASTNode[]): string {
    if (name === 'has' && args[0]) return `(${this.optional(args[0])} !== undefined)`;
    return this.invoke(this.surroundings.callable(`${name}/${args.length}`), args);
  }

  private method(name: string, receiver: ASTNode, args: ASTNode[]): string {
    const [first, second, third] = args;
    if (name === 'orValue' && first) return this.orElse(receiver, this.value(first));
    if (name === 'hasValue' && isOptional(receiver))
      return `(${this.optional(receiver)} !== undefined)`;
    if (first?.op === 'id' && second) {
      const predicate = (): string => this.lambda(first.args, second, 'bool');
      const macro = PREDICATE_MACROS.get(name);
      if (macro) return `range(${this.value(receiver)}).${macro}(${predicate()})`;
      if (name === 'bind' && third)
        return `(${this.lambda(first.args, third)})(${this.value(second)})`;
      if (name === 'map') {
        const kept = `range(${this.value(receiver)})${third ? `.filter(${predicate()})` : ''}`;
        return `${kept}.map(${this.lambda(first.args, third ?? second)})`;
      }
    }
    return this.invoke(this.surroundings.callable(`.${name}/${args.length + 1}`), [
      receiver,
      ...args,
    ]);
  }

  private lambda(variable: string, body: ASTNode, check = ''): string {
    const source = `(v${this.bound.push(variable) - 1}) => ${check}(${this.value(body)})`;
    this.bound.pop();
    return source;
  }

  private invoke(callable: unknown, args: ASTNode[]): string {
    return `${this.literal(callable ?? decline())}(${args.map((each) => this.value(each)).join()})`;
  }

  private name(name: string): string {
    const depth = this.bound.lastIndexOf(name);
    if (depth >= 0) return `v${depth}`;
    return this.surroundings.isConstant(name)
      ? decline()
      : `present(c.get(${JSON.stringify(name)}))`;
  }

  private literal(value: unknown): string {
    if (typeof value === 'string' || typeof value === 'boolean') return JSON.stringify(value);
    return `known[${this.known.push(value) - 1}]`;
  }
}

function isOptional(node: ASTNode): boolean {
  if (node.op === '.' || node.op === '[]') return isOptional(node.args[0]);
  return node.op === '.?' || node.op === '[?]' || (node.op === 'rcall' && node.args[0] === 'or');
}

function mapKey(key: ASTNode): string {
  const isText = key.op === 'value' && typeof key.args === 'string';
  const isOrdinary =
    isText && !['__proto__', 'constructor', 'prototype'].includes(String(key.args));
  return isOrdinary ? JSON.stringify(key.args) : decline();
}
