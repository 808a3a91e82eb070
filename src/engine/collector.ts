import { type Fields, isFields, type ObjectRef, valueAt } from '../kube/object.js';
import type { Collection } from './catalog.js';
import { type Names, Scope } from './scope.js';
import type { Subject, View } from './subject.js';

/** There is one for each Service and each workload, so every field counts. */
interface Entry {
  value: unknown;
  group: string | string[];
  /** Set for pods that are kept once per owner. */
  pods?: { count: number; nodes: string[]; firstName: string };
}

/** Keeps a small projection of each matching object, for the conditions that compare objects. */
export class Collector {
  private readonly entries = new Map<string, Entry>();
  private readonly fromReleases: (Entry & { id: string; kind: string; namespace?: string })[] = [];
  private result: unknown;
  private last: { owner: ObjectRef; key: string } | undefined;

  constructor(
    readonly collection: Collection,
    private readonly names: Names,
    private readonly isComplete: (kind: string, namespace?: string) => boolean,
  ) {}

  offer(subject: Subject, view: View): void {
    const { holder, origin, object } = subject;
    const scope = new Scope(this.names, view.frame);
    if (origin.partial || !scope.passes(this.collection.when)) return;
    const isPod = subject.kind.key === 'Pod';
    const key = this.keyOf(subject, view, isPod);
    let entry = this.entries.get(key);
    // The pod with the first name stands for its owner, whatever order they arrive in.
    const name = holder.ref?.name ?? '';
    if (!entry || (entry.pods && name < entry.pods.firstName)) {
      const { select, by } = this.collection;
      const found = by === undefined ? '' : scope.evaluate(by);
      const group = Array.isArray(found) ? found.map(String) : String(found);
      const pods = isPod ? { count: 0, nodes: [], ...entry?.pods, firstName: name } : undefined;
      entry = { value: scope.project(select), group, pods };
      const { id, ref } = holder;
      if (!origin.release) this.entries.set(key, entry);
      else
        this.fromReleases.push({ ...entry, id, kind: subject.kind.key, namespace: ref?.namespace });
    }
    if (entry.pods) {
      entry.pods.count++;
      const node = valueAt(object, ['spec', 'nodeName']);
      if (typeof node === 'string') entry.pods.nodes.push(node);
    }
  }

  /** A list, or with `by` a map of lists, in an order that the input's order does not change. */
  value(): unknown {
    return (this.result ??= this.assemble());
  }

  private keyOf({ holder, origin, isGenerated }: Subject, view: View, isPod: boolean): string {
    const { owner, id, uid = '', sourceFile = '' } = holder;
    if (isPod && isGenerated && owner && !this.collection.everyPod) {
      // An owner's pods mostly come in a row, and a key that V8 has seen is quick to look up.
      if (!this.last || !isSameOwner(this.last.owner, owner))
        this.last = { owner, key: [owner.kind, owner.namespace, owner.name, 'pods'].join('/') };
      return this.last.key;
    }
    const place = [...(origin.subject?.path ?? []), ...(view.template?.specPath ?? [])].join('.');
    // Documents have no name, and a release's copy must not be taken for the live object.
    const serial = uid && !origin.subject ? '' : this.entries.size;
    // Unlike a template, `join` gives one flat string, which is half the size to keep.
    return [id, uid + sourceFile, place, serial].join(' ');
  }

  private assemble(): unknown {
    const keys = [...this.entries.keys()].sort();
    const entries = keys.flatMap((key) => this.entries.get(key) ?? []);
    this.entries.clear();
    // A release's objects stand in only for live ones that were not read.
    const standIns = this.fromReleases.filter(
      (each) => !this.isComplete(each.kind, each.namespace),
    );
    const seen = new Set(standIns.length > 0 ? keys.map((key) => key.split(' ')[0]) : []);
    for (const entry of standIns) if (!seen.has(entry.id)) entries.push(entry);
    if (this.collection.by === undefined) return entries.map(valueOf);
    const groups = new Map<string, unknown[]>();
    for (const entry of entries) {
      const value = valueOf(entry);
      for (const name of [entry.group].flat()) {
        if (!groups.get(name)?.push(value)) groups.set(name, [value]);
      }
    }
    return groups;
  }
}

function isSameOwner(a: ObjectRef, b: ObjectRef): boolean {
  return a.name === b.name && a.namespace === b.namespace && a.kind === b.kind;
}

function valueOf({ value, pods }: Entry): unknown {
  if (!pods || !isFields(value)) return value;
  return {
    podCount: pods.count,
    nodeNames: [...new Set(pods.nodes)].sort(),
    ...value,
  } satisfies Fields;
}
