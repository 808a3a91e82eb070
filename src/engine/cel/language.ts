import { messageOf } from '../../kube/errors.js';
import type { Expression } from '../catalog.js';
import { FUNCTIONS } from '../functions/index.js';
import type { FunctionTable } from '../functions/table.js';
import { type Context, Interpreter } from './interpreter.js';
import { OPERATIONS, STANDARD_FUNCTIONS } from './operations.js';
import { type Overload, overloadsOf } from './overloads.js';
import { type Surroundings, translate } from './translate.js';

type Program = (context: Context) => unknown;
type Factory = (functions: FunctionTable) => Program;

/** Gives the factory of each expression that it knows. */
export type Translations = (operations: typeof OPERATIONS) => Map<Expression, Factory>;

const PARAMETERS = `{${Object.keys(OPERATIONS).join()}}`;

let translations: Translations | undefined;
let translatedAhead: Map<Expression, Factory> | undefined;

/** With the result of `Language.translateAll`, a scan may never need to start the library. */
export function useTranslations(given: Translations): void {
  translations = given;
}

/** CEL with our functions. Each expression is translated once, on first use. */
export class Language {
  private readonly programs = new Map<Expression, Program>();
  private readonly functions: FunctionTable;
  private started: Interpreter | undefined;
  private overloads: Map<string, Overload[]> | undefined;

  constructor(
    private readonly ownFunctions: FunctionTable,
    private readonly frameOf: Surroundings['frameOf'] = () => undefined,
  ) {
    this.functions = { ...STANDARD_FUNCTIONS, ...FUNCTIONS, ...ownFunctions };
  }

  get interpreter(): Interpreter {
    return (this.started ??= new Interpreter(this.ownFunctions));
  }

  /** For an expression that the interpreter has compiled, here or in the build. */
  evaluate(expression: Expression, context: Context): unknown {
    let program = this.programs.get(expression);
    if (!program) this.programs.set(expression, (program = this.programFor(expression)));
    try {
      return program(context);
    } catch {
      // CEL lets `||` and `exists` outlive an error, and the library words the errors that remain.
      return this.interpreter.evaluate(expression, context);
    }
  }

  /** The source of `Translations`. */
  translateAll(expressions: Iterable<Expression>): string {
    const entries = [...expressions].flatMap((expression) => {
      const body = this.translate(expression);
      return body ? `[${JSON.stringify(expression)},(functions)=>{${body}}]` : [];
    });
    return `(${PARAMETERS})=>new Map([\n${entries.join(',\n')}])`;
  }

  private programFor(expression: Expression): Program {
    const factory = (translatedAhead ??= translations?.(OPERATIONS))?.get(expression);
    if (factory) return factory(this.functions);
    const body = this.translate(expression);
    if (!body) return (context) => this.interpreter.evaluate(expression, context);
    return new Function(PARAMETERS, 'functions', body)(OPERATIONS, this.functions);
  }

  private translate(expression: Expression): string | undefined {
    const { interpreter } = this;
    return translate(interpreter.parse(expression).ast, {
      overloads: (this.overloads ??= overloadsOf(Object.keys(this.functions))),
      frameOf: this.frameOf,
      isConstant: (name) => interpreter.isConstant(name),
    });
  }
}

/** The library's messages go on to draw the expression. */
export function causeOf(error: unknown): string {
  return messageOf(error).split('\n')[0] ?? '';
}
