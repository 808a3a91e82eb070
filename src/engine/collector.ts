import { compareText } from '../model/compare.js';
import { Copies, detached } from '../model/copies.js';
import { isFields, NO_PATH, type Path, valueAt } from '../model/object.js';
import type { Collection } from '../rules/catalog.js';
import { type Names, Scope } from '../rules/scope.js';
import { keyOf } from '../rules/values.js';
import type { CheckedObject, View } from './checked-object.js';

interface Entry {
  value: unknown;
  group: string | string[];
  /** Of the object, or of the owner whose pods it stands for. */
  id: string;
  /** The uid of a live object, or the file of a manifest. */
  copy: string;
  /** Two exports of it are one entry. Documents and manifests have nothing to tell that by. */
  isUnique: boolean;
  place: Path;
  pods: Pods | undefined;
}

interface Pods {
  /** A pod that was exported twice has its name and uid here twice. One with no uid is like no other. */
  ids: (string | symbol)[];
  nodes: string[];
  firstName: string;
}

/** Keeps a small projection of each matching object, for the conditions that compare objects. */
export class Collector {
  private readonly entries: Entry[] = [];
  private readonly byOwner = new Map<string, Entry & { pods: Pods }>();
  private readonly fromReleases: { entry: Entry; kind: string; namespace?: string }[] = [];
  private readonly nodeNames = new Copies();
  private result: unknown;

  constructor(
    readonly collection: Collection,
    private readonly names: Names,
    private readonly isComplete: (kind: string, namespace?: string) => boolean,
  ) {}

  offer(checked: CheckedObject, view: View): void {
    const { subject, origin, kind, isGenerated } = checked;
    const scope = new Scope(this.names, view.frame);
    const isElsewhere = checked.isEmbeddedManifest && !view.template;
    if (origin.partial || isElsewhere || !scope.passes(this.collection.when)) return;
    const pods = kind.key === 'Pod' ? this.podsOf(checked) : undefined;
    if (pods && isGenerated && subject.owner && !this.collection.everyPod && !origin.release) {
      const { kind, namespace = '', name } = subject.owner;
      const { apartBy } = this.collection;
      const apart = apartBy === undefined ? '' : keyOf(scope.evaluate(apartBy));
      // Joined, since a template would keep each of its parts in memory.
      const id = [kind, namespace, name, `pods${apart}`].join('/');
      return this.addToOwner(id, pods, () => this.entryOf(checked, view, scope, pods));
    }
    const entry = this.entryOf(checked, view, scope, pods);
    if (!origin.release) this.entries.push(entry);
    else this.fromReleases.push({ entry, kind: kind.key, namespace: subject.ref?.namespace });
  }

  /** A list, or with `by` a map of lists, in an order that the input's order does not change. */
  value(): unknown {
    return (this.result ??= this.assemble());
  }

  private entryOf(
    { subject, origin }: CheckedObject,
    view: View,
    scope: Scope,
    pods?: Pods,
  ): Entry {
    const { select, by } = this.collection;
    const found = by === undefined ? '' : scope.evaluate(by);
    const { id, uid = '', sourceFile = '' } = subject;
    const specPath = view.template?.specPath ?? NO_PATH;
    return {
      value: scope.project(select),
      group: Array.isArray(found) ? found.map(String) : `${found}`,
      id,
      copy: uid + sourceFile,
      isUnique: uid !== '' && !origin.subject,
      place: origin.subject ? [...origin.subject.path, ...specPath] : specPath,
      pods,
    };
  }

  private podsOf({ subject: { ref, uid }, object }: CheckedObject): Pods {
    const firstName = ref?.name ?? '';
    const node = valueAt(object, ['spec', 'nodeName']);
    return {
      ids: [uid ? detached(firstName + uid) : Symbol()],
      nodes: typeof node === 'string' ? [this.nodeNames.ofText(node)] : [],
      firstName,
    };
  }

  /** The pod with the first name stands for its owner, whatever order they arrive in. */
  private addToOwner(id: string, pods: Pods, makeEntry: () => Entry): void {
    const earlier = this.byOwner.get(id)?.pods;
    if (!earlier || pods.firstName < earlier.firstName) {
      const entry = Object.assign(makeEntry(), { id, copy: '', pods: earlier ?? pods });
      entry.pods.firstName = pods.firstName;
      this.byOwner.set(id, entry);
    }
    if (!earlier) return;
    for (const each of pods.ids) earlier.ids.push(each);
    for (const node of pods.nodes) earlier.nodes.push(node);
  }

  private assemble(): unknown {
    const entries = inOrder([...this.entries.splice(0), ...this.byOwner.values()]);
    this.byOwner.clear();
    // A release's objects stand in only for live ones that were not read.
    const standIns = this.fromReleases.filter(
      (each) => !this.isComplete(each.kind, each.namespace),
    );
    const seen = new Set(standIns.length > 0 ? entries.map(({ id }) => id) : []);
    for (const { entry } of standIns) if (!seen.has(entry.id)) entries.push(entry);
    if (this.collection.by === undefined) return entries.map(valueOf);
    const groups = new Map<string, unknown[]>();
    for (const entry of entries) {
      const value = valueOf(entry);
      for (const name of Array.isArray(entry.group) ? entry.group : [entry.group]) {
        if (!groups.get(name)?.push(value)) groups.set(name, [value]);
      }
    }
    return groups;
  }
}

/** Left until a collection is read, since many never are. */
function inOrder(entries: Entry[]): Entry[] {
  const distinct: Entry[] = [];
  for (const entry of entries.sort(compareEntries)) {
    const last = distinct.at(-1);
    if (!entry.isUnique || !last || compareEntries(entry, last) !== 0) distinct.push(entry);
    // A pod may have been given its node between two exports.
    else last.pods?.nodes.push(...(entry.pods?.nodes ?? []));
  }
  return distinct;
}

function compareEntries(a: Entry, b: Entry): number {
  return (
    compareText(a.id, b.id) ||
    compareText(a.copy, b.copy) ||
    compareText(a.place.join('.'), b.place.join('.'))
  );
}

function valueOf({ value, pods }: Entry): unknown {
  if (!pods || !isFields(value)) return value;
  return {
    podCount: new Set(pods.ids).size,
    nodeNames: [...new Set(pods.nodes)].sort(),
    ...value,
  };
}
