// Most of a cluster is pods and ReplicaSets that a controller made, and rules read little of those.
import { type Outline, TWIN_FIELDS } from '../kube/input.js';
import { isKubeObject } from '../kube/object.js';
import { isGenerated } from '../kube/owners.js';
import { metadataPathOf } from '../kube/pod-templates.js';
import type { Catalog, Match, Rule } from './catalog.js';
import { parseFieldPattern } from './field-pattern.js';
import { type KindInfo, KindTable } from './kinds.js';
import { awaitedFields, takesKind } from './match.js';
import { OUR_ANNOTATIONS } from './subject.js';

const OUTLINED_KINDS = ['Pod', 'apps/ReplicaSet'];

/** What the engine itself reads of them: to name them, roll them up, and tell history. */
const ENGINE_READS = [
  ...['apiVersion', 'kind', 'metadata.name', 'metadata.generateName', 'metadata.namespace'],
  ...['metadata.uid', 'metadata.ownerReferences', 'metadata.labels.pod-template-hash'],
  ...['spec.nodeName', 'spec.replicas', 'status.phase'],
].map((path) => path.split('.'));
const WAIVERS = ['metadata', 'annotations', `${OUR_ANNOTATIONS}*`];

/** A check or a collection. */
interface Reader {
  match: Match;
  forEach?: string[];
  reads?: string[][];
  everyPod?: boolean;
}

type FieldsRead = Pick<Outline, 'kept' | 'entered' | 'watched' | 'allowsTwins'>;

/** Undefined when a rule may read anything of every one of them. */
export function outlineOf({ data, shared }: Catalog, rules: Rule[]): Outline | undefined {
  const table = new KindTable(data);
  const readers: Reader[] = [
    ...rules.flatMap(({ checks, collect }) => [...checks, ...Object.values(collect)]),
    ...Object.values(shared.collect),
  ];
  const parts = OUTLINED_KINDS.map((key) => table.get(key)).flatMap((kind) => {
    const fields = fieldsRead(kind, readers);
    return fields ? { kind: kind.kind, ...fields } : [];
  });
  if (parts.length === 0) return undefined;
  const kinds = parts.map(({ kind }) => kind);
  return {
    kinds,
    covers: (object) =>
      isKubeObject(object) &&
      kinds.includes(object.kind) &&
      Boolean(object.metadata?.uid) &&
      isGenerated(object),
    kept: [...ENGINE_READS, ...parts.flatMap(({ kept }) => kept)],
    entered: parts.flatMap(({ entered }) => entered),
    watched: [WAIVERS, ...parts.flatMap(({ watched }) => watched)],
    allowsTwins: parts.some(({ kind, allowsTwins }) => kind === 'Pod' && allowsTwins),
  };
}

function fieldsRead(kind: KindInfo, readers: Reader[]): FieldsRead | undefined {
  const { podSpecPaths } = kind;
  if (!podSpecPaths) return undefined;
  const roots = {
    object: [[]],
    podSpec: podSpecPaths.map((path) => path.map(String)),
    podMeta: podSpecPaths.map((path) => metadataPathOf(path).map(String)),
  };
  const fields: FieldsRead = { kept: [], entered: roots.podSpec, watched: [], allowsTwins: true };
  for (const { match, forEach = [], reads = [[]], everyPod } of readers) {
    if (!takesKind(match, kind, true)) continue;
    // It runs only on an object with one of these fields, and such an object is read whole.
    const patterns = awaitedFields(match, forEach).map(parseFieldPattern);
    for (const { root, steps } of patterns)
      fields.watched.push(...steps.reduce(extend, roots[root]));
    if (patterns.length > 0) continue;
    fields.kept.push(...reads);
    if (everyPod || reads.some(tellsTwinsApart)) fields.allowsTwins = false;
  }
  const isWhole = [...fields.kept, ...fields.watched].some((path) => path.length === 0);
  return isWhole ? undefined : fields;
}

function tellsTwinsApart(read: string[]): boolean {
  return TWIN_FIELDS.some((field) =>
    read.slice(0, field.length).every((key, at) => key === field[at]),
  );
}

function extend(paths: string[][], names: string[]): string[][] {
  return paths.flatMap((path) => names.map((name) => [...path, name]));
}
