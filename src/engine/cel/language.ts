import { type ASTNode, Environment, type ParseResult } from '@marcbachmann/cel-js';
import { messageOf } from '../../kube/errors.js';
import type { Expression } from '../catalog.js';
import { FUNCTIONS, TYPES } from '../functions/index.js';
import type { FunctionTable } from '../functions/table.js';
import { callablesOf, STANDARD_FUNCTIONS } from './operations.js';
import { childrenOf, withForgivingHas } from './syntax.js';
import { type Context, type Program, translate } from './translate.js';

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

let base: Environment | undefined;

/** CEL with our functions. Each expression is compiled once, on first use. */
export class Language {
  private readonly compiled = new Map<Expression, ParseResult>();
  private readonly programs = new Map<Expression, Program>();
  private readonly environment: Environment;
  private readonly callables: Map<string, unknown>;

  constructor(functions: FunctionTable) {
    base ??= createBaseEnvironment();
    this.environment = base.clone();
    register(this.environment, functions);
    this.callables = callablesOf({ ...STANDARD_FUNCTIONS, ...FUNCTIONS, ...functions });
  }

  /** For an expression that `compile` has accepted, here or in the build. */
  evaluate(expression: Expression, context: Context): unknown {
    let program = this.programs.get(expression);
    if (!program) this.programs.set(expression, (program = this.programFor(expression)));
    try {
      return program(context);
    } catch {
      // CEL lets `||` and `exists` outlive an error, and the library words the errors that remain.
      return this.interpret(expression, context);
    }
  }

  interpret(expression: Expression, context: Context): unknown {
    return this.compile(expression)(new ContextAsMap(context));
  }

  /** Throws on a syntax or type error. */
  compile(expression: Expression): ParseResult {
    let program = this.compiled.get(expression);
    if (!program) {
      program = this.environment.parse(withForgivingHas(expression));
      const { error } = program.check();
      if (error) throw error;
      joinAnyLists(program.ast);
      this.compiled.set(expression, program);
    }
    return program;
  }

  isConstant(name: string): boolean {
    return this.environment.hasVariable(name);
  }

  private programFor(expression: Expression): Program {
    const translated = translate(this.environment.parse(withForgivingHas(expression)).ast, {
      callable: (key) => this.callables.get(key),
      isConstant: (name) => this.isConstant(name),
    });
    return translated ?? ((context) => this.interpret(expression, context));
  }
}

/** The library looks names up in a Map. */
class ContextAsMap extends Map<string, unknown> {
  constructor(private readonly context: Context) {
    super();
  }

  override get(name: string): unknown {
    return this.context.get(name);
  }
}

/** The library's messages go on to draw the expression. */
export function causeOf(error: unknown): string {
  return messageOf(error).split('\n')[0] ?? '';
}

function createBaseEnvironment(): Environment {
  const environment = new Environment({
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
  });
  // JSON numbers are doubles and literals are ints, so `replicas - 1` mixes the two.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: number | bigint, b: number | bigint): number => apply(Number(a), Number(b));
    environment.registerOperator(`double ${operator} int: double`, mixed);
    environment.registerOperator(`int ${operator} double: double`, mixed);
  }
  for (const [name, type] of Object.entries(TYPES)) environment.registerType(name, type);
  register(environment, FUNCTIONS);
  return environment;
}

function register(environment: Environment, functions: FunctionTable): void {
  for (const [signature, handler] of Object.entries(functions)) {
    environment.registerFunction(signature, handler as (...args: unknown[]) => unknown);
  }
}

type BinaryHandler = (left: unknown, right: unknown, ...rest: unknown[]) => unknown;

/**
 * The library types a list by the first field of its first item, and refuses to add two lists
 * that differ there, as `containers + initContainers` may. It has no hook for this.
 */
function joinAnyLists(node: ASTNode): void {
  const checked = node as ASTNode & { handle?: BinaryHandler };
  const add = checked.handle;
  if (node.op === '+' && add) {
    checked.handle = (left, right, ...rest) =>
      Array.isArray(left) && Array.isArray(right) ? [...left, ...right] : add(left, right, ...rest);
  }
  childrenOf(node).forEach(joinAnyLists);
}
