import { compareVersions } from '../../kube/version.js';
import type { Path } from '../../model/object.js';
import type { Check, Outcome, Projection, Rule, SeverityCase, Template } from '../catalog.js';
import { splitSteps } from '../field-pattern.js';
import type { Compiler } from './compiler.js';
import { exampleOf } from './examples.js';
import type { CheckSpec, RuleFile } from './schema.js';

type PathOf = (field: keyof CheckSpec) => Path;

export function compileRule(spec: RuleFile, base: Compiler, file: string, area: string): Rule {
  const collect = Object.entries(spec.collect ?? {}).map(
    ([name, each]) => [base.ownName(name), base.collection(['collect', name], name, each)] as const,
  );
  const collections = new Set<string>();
  let rehearses = false;
  const checks = (spec.checks ?? [{}]).map((own: CheckSpec, index) => {
    const merged = { ...spec, ...own, let: { ...spec.let, ...own.let } };
    const pathOf: PathOf = (field) => (field in own ? ['checks', index, field] : [field]);
    const compiler = base.with(merged.let, Object.keys(spec.collect ?? {}), (name) => [
      ...pathOf('let'),
      name,
    ]);
    const check = compileCheck(merged, compiler, pathOf);
    for (const each of [...check.when, ...laterExpressions(check)]) {
      for (const name of compiler.dependencies.collectionsOf(each)) collections.add(name);
      rehearses ||= compiler.dependencies.all(each).includes('rehearse()');
    }
    return check;
  });
  const examples = (which: 'fail' | 'pass'): Rule['examples']['fail'] =>
    spec.examples[which].map((each, i) => base.at(['examples', which, i], () => exampleOf(each)));
  const { id, title, description, remediation, advice = {}, manual, sources } = spec;
  return {
    ...{ id, title, area, file, description, remediation, advice, manual, sources, checks },
    collect: Object.fromEntries(collect),
    collections: [...collections],
    rehearses,
    examples: { fail: examples('fail'), pass: examples('pass') },
  };
}

function compileCheck(spec: CheckSpec, compiler: Compiler, pathOf: PathOf): Check {
  const required = (field: keyof CheckSpec): never => compiler.fail(pathOf(field), 'is required');
  const match = compiler.match(pathOf('match'), spec.match ?? required('match'));
  const cel = (field: 'rows' | 'key' | 'since' | 'evidence'): string | undefined =>
    spec[field] === undefined ? undefined : compiler.expression(pathOf(field), spec[field], match);
  const template = (field: 'message' | 'help', text: string): Template =>
    compileTemplate(text, (part) => compiler.expression(pathOf(field), part, match));

  const variables = Object.entries(spec.let ?? {}).map(
    ([name, each]) =>
      [compiler.ownName(name), compiler.variable([...pathOf('let'), name], name, each)] as const,
  );
  const fix = typeof spec.fix === 'string' ? { name: spec.fix } : spec.fix;
  const check: Check = {
    match,
    everyPod: spec.everyPod ?? true,
    forEach: compiler.patterns(pathOf('forEach'), spec.forEach ?? [], match.podSpec),
    variables: Object.fromEntries(variables),
    ...splitConditions(compiler.conditions(pathOf('when'), spec.when, match), compiler),
    rows: cel('rows'),
    severity: compileSeverity(spec.severity ?? required('severity'), (when, index) =>
      compiler.conditions([...pathOf('severity'), index, 'when'], when, match).at(0),
    ),
    message: template('message', spec.message ?? required('message')),
    help: spec.help === undefined ? undefined : template('help', spec.help),
    field: compiler.at(pathOf('field'), () =>
      spec.field ? splitSteps(spec.field).flat() : undefined,
    ),
    about: spec.about,
    key: cel('key'),
    since: cel('since'),
    evidence: cel('evidence'),
    details:
      spec.details &&
      (compiler.projection(pathOf('details'), spec.details, match) as Record<string, string>),
    fix: fix && { name: fix.name, when: compiler.conditions(pathOf('fix'), fix.when, match).at(0) },
  };

  const { dependencies } = compiler;
  const later = laterExpressions(check);
  if (!check.rows && later.some((each) => dependencies.all(each).includes('row'))) {
    compiler.fail(pathOf('rows'), 'is required, since the check reads "row"');
  }
  if (!later.some((each) => dependencies.isLate(each))) return check;
  return { ...check, keep: [...new Set(later.flatMap((each) => dependencies.toKeep(each)))] };
}

/** Conditions run in order, each as early as it can, so the first ones spare the later ones. */
function splitConditions(
  conditions: string[],
  { dependencies }: Compiler,
): Pick<Check, 'when' | 'whenCollected' | 'rowWhen'> {
  const when = [...conditions];
  const takeFrom = (test: (condition: string) => boolean): string[] =>
    when.some(test) ? when.splice(when.findIndex(test)) : [];
  const rowWhen = takeFrom((condition) => dependencies.all(condition).includes('row'));
  const whenCollected = takeFrom((condition) => dependencies.isLate(condition));
  return { when, whenCollected, rowWhen };
}

/** Everything that runs after the streaming conditions. */
function laterExpressions(check: Check): Projection[] {
  const { rows, key, since, evidence, details, fix, message, help = [] } = check;
  return [
    ...check.whenCollected,
    ...check.rowWhen,
    ...check.severity.map(({ when }) => when),
    ...[message, help].flatMap((parts) => parts.filter((_, index) => index % 2 === 1)),
    ...[rows, key, since, evidence, details, fix?.when],
  ].filter((each) => each !== undefined);
}

function compileSeverity(
  spec: NonNullable<CheckSpec['severity']>,
  condition: (when: string | number | boolean | undefined, index: number) => string | undefined,
): SeverityCase[] {
  const cases = Array.isArray(spec) ? spec : [{ when: undefined, is: spec }];
  return cases.map(({ when, is }, index) => ({ when: condition(when, index), steps: stepsOf(is) }));
}

function stepsOf(spec: Outcome | Record<string, Outcome>): SeverityCase['steps'] {
  if (typeof spec === 'string') return [{ outcome: spec }];
  return Object.entries(spec)
    .sort(([a], [b]) => compareVersions(a, b))
    .map(([release, outcome]) => ({ release, outcome }));
}

function compileTemplate(text: string, expression: (part: string) => string): Template {
  const parts = text.split(/\{\{(.*?)\}\}/s);
  return parts.map((part, index) => (index % 2 ? expression(part.trim()) : part));
}
