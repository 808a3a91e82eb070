// The form of a rule file, as its author writes it. docs/writing-rules.md explains each field.
import * as z from 'zod';

const text = z.string().trim().min(1);
const name = z.string().regex(/^[A-Za-z][A-Za-z0-9]*$/, 'a name is letters and digits');
const release = z.string().regex(/^1\.\d\d$/, 'a release is quoted, like "1.36"');
// YAML reads a bare `true` or `3` as a value, and each is CEL as well.
const cel = z.union([text, z.boolean(), z.number()]).describe('A CEL expression');
const projection = z.union([cel, z.record(z.string(), cel)]);
const conditions = z.union([cel, z.array(cel)]).describe('CEL conditions that must all hold');
const fields = z.record(z.string(), z.unknown());
const version = z.literal(1).optional().describe('The format version');

const use = z
  .record(z.string(), z.array(name))
  .optional()
  .describe('The names that it takes from each file in shared/');

const outcome = z.enum(['blocker', 'warning', 'info', 'gap', 'none']);
const byRelease = z.union([outcome, z.record(release, outcome)]);
const severity = z.union([
  byRelease,
  z.array(z.strictObject({ when: cel.optional(), is: byRelease })).min(1),
]);

const match = z
  .strictObject({
    kinds: z.array(text).min(1).optional(),
    kindsFrom: cel.optional(),
    podSpec: z.boolean().optional(),
    custom: z.literal(true).optional(),
    owned: z.boolean().optional(),
    has: z.union([text, z.array(text).min(1)]).optional(),
    metadataOnly: z.boolean().optional(),
    optional: z.boolean().optional(),
    fieldSelector: text.optional(),
  })
  .refine(
    (each) => each.kinds ?? each.kindsFrom ?? each.podSpec ?? each.custom,
    'give "kinds" or "podSpec: true"',
  );

const collection = z.strictObject({
  match,
  when: conditions.optional(),
  select: projection,
  by: cel.optional(),
  apartBy: cel.optional(),
  everyPod: z.boolean().optional(),
});

const check = z.strictObject({
  match: match.optional(),
  everyPod: z.boolean().optional(),
  forEach: z.union([text, z.array(text)]).optional(),
  let: z.record(name, projection).optional(),
  when: conditions.optional(),
  rows: cel.optional(),
  severity: severity.optional(),
  message: text.optional(),
  help: text.optional(),
  field: text.optional(),
  about: z.literal('cluster').optional(),
  key: cel.optional(),
  since: cel.optional(),
  evidence: cel.optional(),
  details: z.record(z.string(), cel).optional(),
  fix: z.union([text, z.strictObject({ name: text, when: cel.optional() })]).optional(),
});

const describedExample = z.strictObject({
  name: text.optional(),
  objects: z.array(fields).optional(),
  podSpec: fields.optional(),
  target: release.optional(),
  from: text.optional(),
  require: z.array(text).optional(),
  today: text.optional(),
  surge: z.int().nonnegative().optional(),
  live: z.boolean().optional(),
  severity: outcome.optional(),
  count: z.int().positive().optional(),
  message: text.optional(),
});
const example = z.union([
  z.looseObject({ apiVersion: z.string(), kind: z.string() }),
  describedExample,
  text.describe('Manifests, as YAML'),
]);

export const ruleFileSchema = z.strictObject({
  version,
  id: z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'an id is lower case with dashes'),
  title: text,
  description: text.optional(),
  remediation: text,
  advice: z.record(z.string(), text).optional(),
  manual: text.optional(),
  sources: z.array(text).min(1),
  use,
  collect: z.record(name, collection).optional(),
  ...check.shape,
  checks: z.array(check).min(1).optional(),
  examples: z.strictObject({ fail: z.array(example).min(1), pass: z.array(example).min(1) }),
});

export const sharedFileSchema = z.strictObject({
  version,
  use,
  let: z.record(name, projection).optional(),
  collect: z.record(name, collection).optional(),
  functions: z.record(name, z.strictObject({ params: z.array(name), body: projection })).optional(),
});

export type RuleFile = z.infer<typeof ruleFileSchema>;
export type SharedFile = z.infer<typeof sharedFileSchema>;
export type CheckSpec = z.infer<typeof check>;
export type MatchSpec = z.infer<typeof match>;
export type CollectionSpec = z.infer<typeof collection>;
export type ExampleSpec = z.infer<typeof example>;
export type DescribedExample = z.infer<typeof describedExample>;
export type ProjectionSpec = z.infer<typeof projection>;
