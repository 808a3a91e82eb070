import { Rehearsal } from '../drain/index.js';
import { isHistory } from '../kube/owners.js';
import { parseVersion } from '../kube/version.js';
import { DOCUMENT_GROUP } from '../model/documents.js';
import type { EngineResult } from '../model/finding.js';
import type { Gap, InputEvent, Resource } from '../model/input.js';
import { REHEARSAL_KINDS } from '../model/rehearsal.js';
import type { Catalog, Collection, Rule } from '../rules/catalog.js';
import { KindTable } from '../rules/kinds.js';
import { sharedNames } from '../rules/runtime.js';
import { bindingsOf, type Names, Scope } from '../rules/scope.js';
import { appliesAt } from '../rules/severity.js';
import { toJson } from '../rules/values.js';
import { CheckRunner, type Results } from './check-runner.js';
import { CheckedObject } from './checked-object.js';
import { Collector } from './collector.js';
import { CoverageLog } from './coverage.js';
import { Dispatcher } from './dispatcher.js';
import { RollUp } from './roll-up.js';
import { failureGap, placeOf, unknownGap } from './rule-gaps.js';

export interface EngineOptions {
  catalog: Catalog;
  rules: Rule[];
  target: string;
  targetPatch?: string;
  /** Overrides the version that a cluster tells. */
  from?: string;
  require: string[];
  /** `YYYY-MM-DD`. */
  today: string;
  /** Only these namespaces are checked. Cluster-scoped objects still give context. */
  namespaces?: string[];
  /** The labels or annotations that name owners. */
  ownerLabels?: string[];
  surge?: number;
  poolLabel?: string;
  /** Shared variables to work out when the stream has ended. */
  outputs?: string[];
}

const REHEARSED = new Set(REHEARSAL_KINDS.map(({ kind }) => kind));

/** Checks each object as it streams past, and keeps only what the collections ask for. */
export class Engine {
  private readonly kinds: KindTable;
  private readonly coverage: CoverageLog;
  private readonly rollUp: RollUp;
  private readonly names: Names;
  private readonly runners: CheckRunner[] = [];
  private readonly dispatcher = new Dispatcher();
  private readonly rehearsal: Rehearsal | undefined;
  private readonly sharedCollectors = new Map<string, Collector>();
  private readonly gaps = new Map<string, Gap>();
  private readonly seen: Omit<EngineResult, 'findings' | 'gaps' | 'outputs' | 'rulesWithInput'> = {
    namespaces: new Set(),
    namespaceOwnerLabels: new Map(),
    notes: [],
    annotated: [],
    objects: 0,
  };

  private readonly results: Results = {
    hit: (hit, locate) => this.rollUp.add(hit, locate),
    unknown: (hit, locate) => this.addGap(unknownGap({ ...hit, location: locate() })),
    failure: (...cause) => this.addGap(failureGap(...cause)),
  };

  constructor(private readonly options: EngineOptions) {
    const { catalog, rules, target, from = '', require, today, outputs = [] } = options;
    this.kinds = new KindTable(catalog.data);
    this.coverage = new CoverageLog(this.kinds);
    this.rollUp = new RollUp(this.kinds);
    const isComplete = this.coverage.isComplete.bind(this.coverage);
    this.names = sharedNames(catalog, {
      values: { target, targetPatch: options.targetPatch ?? '', from, require, today },
      sharedCollection: (name) => this.sharedCollectors.get(name)?.value(),
      isComplete,
      rehearse: (provider) => this.rehearsal?.outcome({ provider, isComplete }),
    });
    if (rules.some((rule) => rule.rehearses))
      this.rehearsal = new Rehearsal({ ...options, data: catalog.data });
    for (const rule of rules) this.addRule(rule);
    for (const name of outputs) this.addShared(catalog.shared.variables[name]?.collections ?? []);
  }

  accept(event: InputEvent): void {
    if (event.type === 'resource') this.check(event);
    else if (event.type === 'coverage') this.coverage.state(event);
    else if (event.type === 'note') this.seen.notes.push(event.message);
    else if (event.type === 'gap') {
      this.coverage.lose(event.gap);
      this.addGap(event.gap);
    } else {
      const files = (this.seen.files ??= {
        read: 0,
        passedOver: 0,
        readFiles: [],
        passedOverFiles: [],
      });
      files.read += event.read;
      files.passedOver += event.passedOver;
      for (const file of event.readFiles ?? []) files.readFiles.push(file);
      for (const file of event.passedOverFiles ?? []) files.passedOverFiles.push(file);
    }
  }

  finish(): EngineResult {
    for (const runner of this.runners) runner.finish();
    const scope = new Scope(this.names);
    const outputs = (this.options.outputs ?? []).map((name) => [name, toJson(scope.get(name))]);
    return {
      ...this.seen,
      rulesWithInput: this.dispatcher.rulesWithInput(),
      findings: this.rollUp.findings(),
      gaps: [...this.gaps.values()],
      from: String(this.names.scan.from) || undefined,
      outputs: Object.fromEntries(outputs),
    };
  }

  private addRule(rule: Rule): void {
    const own = new Map(
      Object.entries(rule.collect).map(([name, each]) => [name, this.addCollector(rule.id, each)]),
    );
    const collection = (name: string): unknown =>
      (own.get(name) ?? this.sharedCollectors.get(name))?.value();
    this.addShared(rule.collections);

    for (const check of rule.checks.filter((each) => appliesAt(each, this.options.target))) {
      const ownVariables = new Map(bindingsOf(check.variables));
      const names = { ownVariables, ...this.names, collection };
      const runner = new CheckRunner(rule, check, names, this.options.target, this.results);
      this.runners.push(runner);
      this.dispatcher.add({
        match: check.match,
        rule: rule.id,
        patterns: check.match.has ?? check.forEach,
        offer: (checked, view) => runner.offer(checked, view),
        fail: (checked, error) => this.fail(rule.id, checked, error),
      });
    }
  }

  private addShared(names: string[]): void {
    for (const name of names) {
      const collection = this.options.catalog.shared.collect[name];
      if (!collection || this.sharedCollectors.has(name)) continue;
      this.sharedCollectors.set(name, this.addCollector(name, collection));
    }
  }

  private addCollector(label: string, collection: Collection): Collector {
    const isComplete = this.coverage.isComplete.bind(this.coverage);
    const collector = new Collector(collection, this.names, isComplete);
    this.dispatcher.add({
      match: collection.match,
      patterns: collection.match.has ?? [],
      offer: (checked, view) => collector.offer(checked, view),
      fail: (checked, error) => this.fail(label, checked, error),
    });
    return collector;
  }

  private check(resource: Resource): void {
    const { namespaces: only, ownerLabels } = this.options;
    const checked = new CheckedObject(resource, this.kinds, only?.[0] ?? 'default', ownerLabels);
    const { ref } = checked.subject;
    const namespace = checked.kind.key === 'Namespace' ? ref?.name : ref?.namespace;
    if (only && namespace !== undefined && !only.includes(namespace)) return;
    const isContext = only !== undefined && ref !== undefined && ref.namespace === undefined;

    this.note(checked, namespace, isContext);
    this.coverage.see(checked);
    try {
      this.rollUp.see(checked);
      if (isHistory(checked.object)) return;
      this.dispatcher.dispatch(checked, isContext);
      if (isRehearsed(checked)) this.rehearsal?.see(checked.object);
    } catch (error) {
      this.fail('k8s136', checked, error);
    }
  }

  private fail(label: string, checked: CheckedObject, error: unknown): void {
    this.results.failure(label, placeOf(checked), error);
  }

  /** What the report tells of the input, whatever the rules find. */
  private note(checked: CheckedObject, namespace: string | undefined, isContext: boolean): void {
    const { kind, object, origin, subject } = checked;
    if (namespace) this.seen.namespaces.add(namespace);
    if (namespace && kind.key === 'Namespace' && subject.ownerLabels)
      this.seen.namespaceOwnerLabels.set(namespace, subject.ownerLabels);
    if (subject.annotations && !checked.isGenerated) this.seen.annotated.push(subject);
    if (kind.group === DOCUMENT_GROUP && kind.kind === 'Cluster') {
      this.names.scan.from ||= parseVersion(String(object.gitVersion))?.join('.') ?? '';
    } else if (!isContext && !origin.subject && (origin.file !== undefined || !kind.document)) {
      this.seen.objects++;
    }
  }

  private addGap(gap: Gap): void {
    // Two faults in one file share an id, and both are worth showing.
    const key = gap.id.startsWith('rule-error:') ? gap.id : `${gap.id} ${gap.message}`;
    if (!this.gaps.has(key)) this.gaps.set(key, gap);
  }
}

/** A patch, or a copy in a Helm release or in another object, is not in the cluster. */
function isRehearsed({ kind, origin }: CheckedObject): boolean {
  return REHEARSED.has(kind.key) && !origin.partial && !origin.release && !origin.subject;
}
