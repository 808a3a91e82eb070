// Turns the common part of CEL into JavaScript, since the library's tree walk would be most of a
// large scan. The program throws on anything unusual, and the library then decides. It is plain
// statements with few calls, because most programs run too seldom for V8 to optimise them.
import type { ASTNode } from '@marcbachmann/cel-js';
import { decline } from './operations.js';
import { type Overload, typeTestOf } from './overloads.js';
import { isOptional } from './syntax.js';

export interface Surroundings {
  /** By `name/arity`, or `.name/arity` for a method. */
  overloads: Map<string, Overload[]>;
  isConstant: (name: string) => boolean;
  /** The field of the context in which a name may be found without asking. */
  frameOf: (name: string) => string | undefined;
}

const COMPARISONS: Record<string, string> = {
  '==': '===',
  '!=': '!==',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
};
const ARITHMETIC: Record<string, string> = { '+': 'add', '-': 'subtract', '*': 'multiply' };

/**
 * The body of a `Factory`, or undefined when the expression uses something that is left to the
 * library. Nothing of the expression reaches it but JSON-quoted strings and numbers.
 */
export function translate(ast: ASTNode, surroundings: Surroundings): string | undefined {
  try {
    return new Translator(surroundings).program(ast);
  } catch {
    return undefined;
  }
}

/** Each method writes the statements for a node, and gives the variable or literal with its value. */
class Translator {
  private code = '';
  private count = 0;
  private readonly signatures: string[] = [];
  private readonly bound: { name: string; value: string }[] = [];
  /** Each is looked up once, when it is first read. */
  private readonly names = new Map<string, string>();
  private readonly booleans = new Set(['true', 'false']);

  constructor(private readonly surroundings: Surroundings) {}

  program(ast: ASTNode): string {
    const result = this.value(ast);
    const handlers = this.signatures.map((each, at) => `const f${at}=functions[${quote(each)}];`);
    const names = [...this.names.values()].map((each) => `let ${each};`);
    return `${handlers.join('')}return(c)=>{${names.join('')}${this.code}return ${result}}`;
  }

  private value(node: ASTNode): string {
    switch (node.op) {
      case 'value':
        return literalOf(node.args);
      case 'id':
        return this.name(node.args);
      case '.':
      case '[]':
        return isOptional(node) ? decline() : this.present(this.optional(node));
      case '!_':
        return this.boolean(`!${this.condition(node.args)}`);
      case '-_':
        return typeof node.args.args === 'bigint' ? `(-${node.args.args}n)` : decline();
      case '&&':
      case '||':
        return this.logical(node.op === '||' ? '!' : '', ...node.args);
      case '?:':
        return this.choice(...node.args);
      case 'list':
        return this.variable(`[${this.values(node.args).join()}]`);
      case 'map':
        return this.variable(
          `{${node.args.map(([k, v]) => `${mapKey(k)}:${this.value(v)}`).join()}}`,
        );
      case 'call':
        return this.call(...node.args);
      case 'rcall':
        return this.method(...node.args);
      default:
        return this.binary(node.op, ...(node.args as [ASTNode, ASTNode]));
    }
  }

  private values(nodes: ASTNode[]): string[] {
    return nodes.map((each) => this.value(each));
  }

  private condition(node: ASTNode): string {
    const value = this.value(node);
    if (!this.booleans.has(value)) this.code += `if(typeof ${value}!=="boolean")decline();`;
    return value;
  }

  private logical(negation: string, left: ASTNode, right: ASTNode): string {
    const result = this.boolean(this.condition(left));
    this.block(`if(${negation}${result})`, () => `${result}=${this.condition(right)}`);
    return result;
  }

  private choice(condition: ASTNode, then: ASTNode, otherwise: ASTNode): string {
    const result = this.variable('undefined');
    this.block(`if(${this.condition(condition)})`, () => `${result}=${this.value(then)}`);
    this.block('else', () => `${result}=${this.value(otherwise)}`);
    return result;
  }

  private binary(operator: string, left: ASTNode, right: ASTNode): string {
    const comparison = COMPARISONS[operator];
    if (comparison) return this.boolean(this.compare(comparison, left, right));
    const operands = this.values([left, right]).join();
    if (operator === 'in') return this.boolean(`isIn(${operands})`);
    return this.variable(`${ARITHMETIC[operator] ?? decline()}(${operands})`);
  }

  private compare(operator: string, left: ASTNode, right: ASTNode): string {
    const [name, [argument] = []] = left.op === 'call' ? left.args : [];
    const isEquality = operator.length === 3;
    if (name === 'size' && argument && right.op === 'value' && typeof right.args === 'bigint')
      return `sizeOf(${this.value(argument)})${operator}${right.args}`;
    if (name === 'type' && argument && right.op === 'id' && isEquality)
      return `(${typeTestOf(right.args, this.value(argument))})${operator}true`;
    const [a, b] = this.values([left, right]);
    if (!isEquality) return `compare(${a},${b})${operator}0`;
    const isPlain = right.op === 'value' && ['string', 'boolean'].includes(typeof right.args);
    return isPlain ? `${a}${operator}${b}` : `equals(${a},${b})${operator}true`;
  }

  /** Undefined stands for a missing value. */
  private optional(node: ASTNode): string {
    if (node.op === 'rcall' && node.args[0] === 'or') {
      const [, receiver, [other]] = node.args;
      return other && isOptional(other)
        ? this.orElse(receiver, () => this.optional(other))
        : decline();
    }
    if (node.op !== '.' && node.op !== '.?' && node.op !== '[]' && node.op !== '[?]') decline();
    const [parent, key] = node.args;
    const from = isOptional(parent) ? this.optional(parent) : this.value(parent);
    if (typeof key !== 'string') return this.variable(`member(${from},${this.value(key)})`);
    const slowly = `member(${from},${quote(key)})`;
    if (key in Object.prototype) return this.variable(slowly);
    // Read in place, so that V8 learns each field's shapes apart.
    const read = `${from}?.constructor===Object?${from}[${quote(key)}]:${slowly}`;
    return this.variable(`${from}===undefined?undefined:${read}`);
  }

  private present(value: string): string {
    this.code += `if(${value}===undefined)decline();`;
    return value;
  }

  private orElse(optional: ASTNode, fallback: () => string): string {
    const result = isOptional(optional) ? this.optional(optional) : decline();
    this.block(`if(${result}===undefined)`, () => `${result}=${fallback()}`);
    return result;
  }

  private call(name: string, args: ASTNode[]): string {
    if (name === 'has' && args[0]) return this.boolean(`${this.optional(args[0])}!==undefined`);
    return this.invoke(name, args);
  }

  private method(name: string, receiver: ASTNode, args: ASTNode[]): string {
    const [first, second, third] = args;
    if (name === 'orValue' && first) return this.orElse(receiver, () => this.value(first));
    if (name === 'hasValue' && isOptional(receiver))
      return this.boolean(`${this.optional(receiver)}!==undefined`);
    if (first?.op === 'id' && second) {
      if (name === 'bind' && third)
        return this.with(first.args, this.value(second), () => this.value(third));
      if (name === 'all' || name === 'exists')
        return this.search(receiver, first.args, second, name === 'exists');
      if (name === 'filter') return this.gather(receiver, first.args, second, first);
      if (name === 'map')
        return this.gather(receiver, first.args, third && second, third ?? second);
    }
    return this.invoke(`.${name}`, [receiver, ...args]);
  }

  private search(range: ASTNode, name: string, test: ASTNode, wanted: boolean): string {
    const result = this.boolean(String(!wanted));
    this.loop(
      range,
      name,
      () => `if(${this.condition(test)}===${wanted}){${result}=${wanted};break}`,
    );
    return result;
  }

  private gather(range: ASTNode, name: string, test: ASTNode | undefined, item: ASTNode): string {
    const result = this.variable('[]');
    this.loop(range, name, () => {
      if (test) this.block(`if(!${this.condition(test)})`, () => 'continue');
      return `${result}.push(${this.value(item)})`;
    });
    return result;
  }

  private loop(range: ASTNode, name: string, body: () => string): void {
    const value = this.value(range);
    const list = this.variable(`Array.isArray(${value})?${value}:keysOf(${value})`);
    const index = this.variable('0');
    this.block(`for(;${index}<${list}.length;${index}++)`, () =>
      this.with(name, this.variable(`${list}[${index}]`), body),
    );
  }

  private with(name: string, value: string, body: () => string): string {
    this.bound.push({ name, value });
    const result = body();
    this.bound.pop();
    return result;
  }

  private invoke(name: string, nodes: ASTNode[]): string {
    const overloads = this.surroundings.overloads.get(`${name}/${nodes.length}`) ?? decline();
    const args = this.values(nodes);
    const cases = overloads.map(({ signature, types }) => {
      const tests = types.map((type, at) => typeTestOf(type, args[at] as string));
      if (!this.signatures.includes(signature)) this.signatures.push(signature);
      return `${tests.join('&&') || true}?f${this.signatures.indexOf(signature)}(${args.join()}):`;
    });
    return this.variable(`${cases.join('')}decline()`);
  }

  private name(name: string): string {
    const bound = this.bound.findLast((each) => each.name === name);
    if (bound) return bound.value;
    if (this.surroundings.isConstant(name)) decline();
    let variable = this.names.get(name);
    if (!variable) this.names.set(name, (variable = `n${this.names.size}`));
    const frame = this.surroundings.frameOf(name);
    const read = `${frame ? `c.${frame}[${quote(name)}]??` : ''}c.get(${quote(name)})`;
    this.code += `if(${variable}===undefined&&(${variable}=${read})===undefined)decline();`;
    return variable;
  }

  private variable(initial: string): string {
    const name = `v${this.count++}`;
    this.code += `let ${name}=${initial};`;
    return name;
  }

  private boolean(initial: string): string {
    const name = this.variable(initial);
    this.booleans.add(name);
    return name;
  }

  /** `body` may write statements, and gives the last one. */
  private block(head: string, body: () => string): void {
    this.code += `${head}{`;
    const last = body();
    this.code += `${last}}`;
  }
}

function quote(text: string): string {
  return JSON.stringify(text);
}

function literalOf(value: unknown): string {
  if (typeof value === 'bigint') return `(${value}n)`;
  if (typeof value === 'string' || typeof value === 'boolean') return JSON.stringify(value);
  return value === null || Number.isFinite(value) ? `(${value})` : decline();
}

function mapKey(key: ASTNode): string {
  const isText = key.op === 'value' && typeof key.args === 'string';
  const isOrdinary =
    isText && !['__proto__', 'constructor', 'prototype'].includes(String(key.args));
  return isOrdinary ? JSON.stringify(key.args) : decline();
}
