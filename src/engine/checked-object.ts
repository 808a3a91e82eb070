import { controllerOf, isGenerated } from '../kube/owners.js';
import { type PodTemplate, podTemplatesOf } from '../kube/pod-templates.js';
import type { Subject } from '../model/finding.js';
import type { Location, Origin, Resource } from '../model/input.js';
import {
  type Fields,
  isFields,
  type KubeObject,
  type ObjectRef,
  type Path,
  refOf,
  valueAt,
} from '../model/object.js';
import type { KindInfo, KindTable } from '../rules/kinds.js';
import type { Frame } from '../rules/scope.js';

const OUR_ANNOTATIONS = 'k8s136/';
const NO_REF: ObjectRef = { apiVersion: '', kind: '', name: '' };

/** An object, or one of its pod templates, as checks see it. */
export interface View {
  template?: PodTemplate;
  frame: Frame;
}

/** The object-level names. As a literal with a getter, it would keep each object from an early collection. */
class ObjectValues {
  [name: string]: unknown;
  readonly partial: boolean;
  readonly release: object;
  readonly sourceFile: string | undefined;
  readonly podSpec: Fields | undefined;
  readonly podMeta: unknown;

  constructor(
    readonly object: KubeObject,
    readonly subject: Required<ObjectRef>,
    readonly live: boolean,
    origin: Origin,
    template: PodTemplate | undefined,
  ) {
    this.partial = origin.partial === true;
    this.release = origin.release ?? {};
    this.sourceFile = live ? '' : origin.file;
    this.podSpec = template?.spec;
    this.podMeta = template?.metadata;
  }

  get containers(): unknown[] | undefined {
    return this.podSpec && containersOf(this.podSpec);
  }
}

/** One object while it is being checked. */
export class CheckedObject {
  readonly object: KubeObject;
  readonly origin: Origin;
  readonly kind: KindInfo;
  readonly subject: Subject;
  /** A controller made it, so nobody edits it. */
  readonly isGenerated: boolean;
  readonly whole: View;
  private readonly isLive: boolean;
  private templateViews: View[] | undefined;

  constructor(
    { object, origin }: Resource,
    kinds: KindTable,
    defaultNamespace: string,
    ownerKeys: string[] = [],
  ) {
    this.object = object;
    this.origin = origin;
    this.kind = kinds.of(object);
    const uid = origin.subject ? origin.subject.uid : object.metadata?.uid;
    const isLive = Boolean(uid) || origin.release !== undefined || origin.file === undefined;
    const ref = this.placedRef(kinds, origin.release?.namespace ?? defaultNamespace);
    const controller = controllerOf(object);
    const owner = controller?.kind === 'Node' ? undefined : controller;
    this.isGenerated = isGenerated(object, controller);
    this.subject = {
      ref,
      id: ref ? idOf(ref, kinds) : object.kind,
      uid,
      sourceFile: isLive && ref ? undefined : origin.file,
      owner,
      node: nodeNameOf(ref) ?? nodeNameOf(controller),
      release: origin.release,
      environment: origin.environment,
      ownerLabels: valuesOfKeys(origin.subject ?? object.metadata, ownerKeys),
      annotations: ourAnnotations(origin.subject?.annotations ?? object.metadata?.annotations),
    };
    this.isLive = isLive;
    this.whole = this.viewOf(undefined);
  }

  /** It sits in another object, and may be meant for another cluster. */
  get isEmbeddedManifest(): boolean {
    return this.origin.subject !== undefined && this.kind.known && !this.kind.document;
  }

  get templates(): View[] {
    const paths = this.kind.podSpecPaths ?? this.origin.podSpecPaths;
    return (this.templateViews ??= podTemplatesOf(this.object, paths).map((each) =>
      this.viewOf(each),
    ));
  }

  locate(path: Path): Location | undefined {
    return locationIn(this.origin, path);
  }

  private viewOf(template: PodTemplate | undefined): View {
    const { object, origin, isLive } = this;
    const { apiVersion, kind, name, namespace = '' } = this.subject.ref ?? NO_REF;
    const subject = { apiVersion, kind, name, namespace };
    return { template, frame: new ObjectValues(object, subject, isLive, origin, template) };
  }

  /** A manifest without a namespace lands in the default one, as with kubectl. */
  private placedRef(kinds: KindTable, defaultNamespace: string): ObjectRef | undefined {
    const around = this.origin.subject?.ref;
    if (!around && this.kind.document) return undefined;
    const ref = around ?? refOf(this.object);
    const kind = around ? kinds.of(ref) : this.kind;
    const { apiVersion, name } = ref;
    if (kind.clusterScoped) return { apiVersion, kind: ref.kind, name };
    if (ref.namespace) return ref;
    const isNamespaced = kind.known || this.origin.release || this.hasPodTemplate();
    return isNamespaced ? { apiVersion, kind: ref.kind, namespace: defaultNamespace, name } : ref;
  }

  private hasPodTemplate(): boolean {
    return !this.object.metadata?.uid && podTemplatesOf(this.object).length > 0;
  }
}

export function locationIn({ file, lineOf, locate }: Origin, path: Path): Location | undefined {
  if (file === undefined) return undefined;
  if (locate) return locate(path) ?? { file };
  const line = lineOf?.(path);
  return line === undefined ? { file } : { file, line };
}

export function idOf(ref: ObjectRef, kinds: KindTable): string {
  return `${kinds.of(ref).key}/${ref.namespace ?? ''}/${ref.name}`;
}

function nodeNameOf(ref: ObjectRef | undefined): string | undefined {
  return ref?.kind === 'Node' && !ref.namespace ? ref.name : undefined;
}

function containersOf({ initContainers, containers, ephemeralContainers }: Fields): unknown[] {
  const lists = [initContainers, containers, ephemeralContainers].filter(Boolean);
  return ([] as unknown[]).concat(...lists).filter(isFields);
}

/** For each key its label, else its annotation. */
function valuesOfKeys(metadata: unknown, keys: string[]): Record<string, string> | undefined {
  const entries = keys.flatMap((key) => {
    try {
      const value = valueAt(metadata, ['labels', key]) ?? valueAt(metadata, ['annotations', key]);
      return value === undefined ? [] : [[key, String(value)]];
    } catch {
      // A snapshot that withholds it leaves the finding unowned.
      return [];
    }
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function ourAnnotations(annotations: unknown): Record<string, string> | undefined {
  let ours: Record<string, string> | undefined;
  if (!isFields(annotations)) return undefined;
  for (const key in annotations) {
    if (key.startsWith(OUR_ANNOTATIONS)) (ours ??= {})[key] = String(annotations[key]);
  }
  return ours;
}
