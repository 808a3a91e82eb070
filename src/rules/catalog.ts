// Rules after validation. All of it is plain JSON, so the build can do the work once.
import type { Fields } from '../model/object.js';
import type { Severity } from '../model/severity.js';

/** `gap` says that the rule could not tell; `none` that there is nothing to report. */
export type Outcome = Severity | 'gap' | 'none';
export type Level = 'scan' | 'object' | 'item';

/** A CEL expression. */
export type Expression = string;
/** Text, with CEL at the odd positions. */
export type Template = string[];
/** One expression, or a map of them. */
export type Projection = Expression | Record<string, Expression>;

export interface Variable {
  value: Projection;
  /** It is worked out once per scan, object or item. */
  level: Level;
}

export interface Match {
  /** Keys from `groupKind()`. */
  kinds: string[];
  /** Gave some of `kinds`, and is worked out again when a table is extended. */
  kindsFrom?: Expression;
  /** Runs once per pod template: in `kinds`, or in any kind when that is empty. */
  podSpec: boolean;
  /** Takes every custom resource that is read, and has none listed for it. */
  custom?: true;
  /** False leaves out the Pods, ReplicaSets and Jobs that a controller made. */
  owned: boolean;
  /** Field patterns, of which one must match. */
  has?: string[];
  metadataOnly: boolean;
  optional: boolean;
  fieldSelector?: string;
}

export interface Collection {
  match: Match;
  when: Expression[];
  select: Projection;
  by?: Expression;
  everyPod: boolean;
  /** Pods of one owner are kept apart when this differs. */
  apartBy?: Expression;
}

export interface SeverityCase {
  when?: Expression;
  /** Outcomes by first release, oldest first. No release means all of them. */
  steps: { release?: string; outcome: Outcome }[];
}

export interface Check {
  match: Match;
  /** False when the check reads only a pod's owner, so that one of its pods is enough. */
  everyPod: boolean;
  forEach: string[];
  variables: Record<string, Variable>;
  /** Tested as the object streams past. */
  when: Expression[];
  /** Tested when the stream has ended, since they need a collection. */
  whenCollected: Expression[];
  /** Present when anything in the check needs a collection: the names to hold on to till then. */
  keep?: string[];
  rows?: Expression;
  /** Tested on each row. */
  rowWhen: Expression[];
  severity: SeverityCase[];
  message: Template;
  help?: Template;
  field?: string[];
  about?: 'cluster';
  key?: Expression;
  since?: Expression;
  evidence?: Expression;
  details?: Record<string, Expression>;
  fix?: { name: string; when?: Expression };
}

export interface Example {
  name?: string;
  objects: Fields[];
  target?: string;
  from?: string;
  require?: string[];
  today?: string;
  surge?: number;
  /** As if read from a cluster: every object has a uid, and every kind is complete. */
  live?: boolean;
  severity?: Outcome;
  count?: number;
  message?: string;
}

export interface Rule {
  /** It comes from a user's folder. */
  isCustom?: boolean;
  id: string;
  title: string;
  area: string;
  file: string;
  description?: string;
  remediation: string;
  /** Replaces the remediation, by provider id. */
  advice: Record<string, string>;
  /** Why `fix` leaves it to a person. */
  manual?: string;
  sources: string[];
  checks: Check[];
  /** Its own collections. */
  collect: Record<string, Collection>;
  /** Every collection that it reads, shared ones too. */
  collections: string[];
  /** It reads the outcome of the drain rehearsal. */
  rehearses: boolean;
  examples: { fail: Example[]; pass: Example[] };
}

export interface SharedFunction {
  params: string[];
  body: Projection;
}

/** A definition in a shared file. A function's names end in `()`. */
export interface SharedName {
  /** Without its folder and extension. */
  file: string;
  written: string;
  /** What compiled expressions call it. */
  unique: string;
}

/** What the files in `shared/` define, by unique name. */
export interface Shared {
  names: SharedName[];
  variables: Record<string, Variable & { collections: string[] }>;
  collect: Record<string, Collection>;
  functions: Record<string, SharedFunction>;
}

export interface Catalog {
  rules: Rule[];
  shared: Shared;
  /** The fact tables, by the camel-cased name of their file. */
  data: Fields;
}
