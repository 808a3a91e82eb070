import { type Fields, isFields, valueAt } from '../kube/object.js';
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
  private readonly nodeNames = new Map<string, string>();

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
    let name = holder.ref?.name ?? '';
    for (const twin of origin.twins ?? []) if (twin.name < name) name = twin.name;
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
    if (!entry.pods) return;
    this.addPod(entry.pods, valueAt(object, ['spec', 'nodeName']));
    for (const twin of origin.twins ?? []) this.addPod(entry.pods, twin.node);
  }

  /** A list, or with `by` a map of lists, in an order that the input's order does not change. */
  value(): unknown {
    return (this.result ??= this.assemble());
  }

  private addPod(pods: NonNullable<Entry['pods']>, node: unknown): void {
    pods.count++;
    if (typeof node !== 'string') return;
    // Each name is kept once, since a copy may hold on to all the text that it was cut from.
    if (!this.nodeNames.has(node)) this.nodeNames.set(node, node);
    pods.nodes.push(this.nodeNames.get(node) as string);
  }

  private keyOf({ holder, origin, isGenerated }: Subject, view: View, isPod: boolean): string {
    const { owner, id, uid = '', sourceFile = '' } = holder;
    if (isPod && isGenerated && owner && !this.collection.everyPod) {
      return [owner.kind, owner.namespace, owner.name, 'pods'].join('/');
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

function valueOf({ value, pods }: Entry): unknown {
  if (!pods || !isFields(value)) return value;
  return {
    podCount: pods.count,
    nodeNames: [...new Set(pods.nodes)].sort(),
    ...value,
  } satisfies Fields;
}
