import { type Fields, isFields, valueAt } from '../kube/object.js';
import type { Collection } from './catalog.js';
import { type Names, Scope } from './scope.js';
import type { Subject, View } from './subject.js';

interface Entry {
  value: unknown;
  groups: string[];
  holderId: string;
  /** Set for pods that are kept once per owner. */
  pods?: { count: number; nodes: Set<string>; firstName: string };
}

/** Keeps a small projection of each matching object, for the conditions that compare objects. */
export class Collector {
  private readonly entries = new Map<string, Entry>();
  private readonly fromReleases: { entry: Entry; kind: string; namespace?: string }[] = [];
  private result: unknown;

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
      const groups = by === undefined ? [] : [scope.evaluate(by)].flat().map(String);
      const value = by === undefined || groups.length > 0 ? scope.project(select) : undefined;
      const pods = { count: 0, nodes: new Set<string>(), ...entry?.pods, firstName: name };
      entry = { value, groups, holderId: holder.id, ...(isPod && { pods }) };
      const namespace = holder.ref?.namespace;
      if (origin.release) this.fromReleases.push({ entry, kind: subject.kind.key, namespace });
      else this.entries.set(key, entry);
    }
    if (entry.pods) {
      entry.pods.count++;
      const node = valueAt(object, ['spec', 'nodeName']);
      if (typeof node === 'string') entry.pods.nodes.add(node);
    }
  }

  /** A list, or with `by` a map of lists, in an order that the input's order does not change. */
  value(): unknown {
    return (this.result ??= this.assemble());
  }

  private keyOf({ holder, origin, isGenerated }: Subject, view: View, isPod: boolean): string {
    const { owner, id, uid = '', sourceFile = '' } = holder;
    if (isPod && isGenerated && owner && !this.collection.everyPod) {
      return `${owner.kind}/${owner.namespace}/${owner.name}/pods`;
    }
    const place = [...(origin.subject?.path ?? []), ...(view.template?.specPath ?? [])].join('.');
    // Documents have no name, and a release's copy must not be taken for the live object.
    const serial = uid && !origin.subject ? '' : this.entries.size;
    return `${id} ${uid}${sourceFile} ${place} ${serial}`;
  }

  private assemble(): unknown {
    const entries = [...this.entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one);
    const seen = new Set(entries.map((entry) => entry.holderId));
    // A release's objects stand in only for live ones that were not read.
    for (const { entry, kind, namespace } of this.fromReleases) {
      if (!seen.has(entry.holderId) && !this.isComplete(kind, namespace)) entries.push(entry);
    }
    if (this.collection.by === undefined) return entries.map(valueOf);
    const groups = new Map<string, unknown[]>();
    for (const entry of entries) {
      const value = valueOf(entry);
      for (const name of entry.groups)
        if (!groups.get(name)?.push(value)) groups.set(name, [value]);
    }
    return groups;
  }
}

function valueOf({ value, pods }: Entry): unknown {
  if (!pods || !isFields(value)) return value;
  return { podCount: pods.count, nodeNames: [...pods.nodes].sort(), ...value } satisfies Fields;
}
