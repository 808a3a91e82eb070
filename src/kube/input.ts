// What every source produces and the engine consumes.
import type { Fields, KubeObject, ObjectRef, Path } from './object.js';

/** Events come in batches, because one promise per object would cost more than checking it. */
export type Input = AsyncIterable<InputEvent[]>;
export type InputEvent = Resource | GapEvent | Coverage | FileTally;

export interface Resource {
  type: 'resource';
  /** Has no null fields. */
  object: KubeObject;
  origin: Origin;
}

/** The engine may keep an origin until the stream ends, so it must hold only its own document. */
export interface Origin {
  /** Relative to the working directory, with forward slashes. Absent for a live object. */
  file?: string;
  /** The line of the field at `path` in `object`, or of its nearest parent. Cheap for `[]`. */
  lineOf?: (path: Path) => number | undefined;
  /** Findings belong to this object: the ConfigMap around a config, the Node behind a probe. */
  subject?: Subject;
  /** The Helm release whose stored manifest held the object. */
  release?: HelmRelease;
  /** A patch: it is judged only on the fields that it has. */
  partial?: boolean;
  /** Made by `--render`, so `file` names the chart or overlay and cannot be edited as it stands. */
  rendered?: boolean;
  /** From a snapshot: the fields that hold only a part of their value. */
  reduced?: Path[];
  /** From a snapshot, where a search for them would run into withheld fields. */
  podSpecPaths?: Path[];
  /** See `Outline.allowsTwins`. */
  twins?: Twin[];
}

export interface Subject {
  ref: ObjectRef;
  uid?: string;
  /** Where the document sits in the subject, such as `['data', 'kubelet']`. */
  path: Path;
  /** The subject's annotations, which may hold a waiver. */
  annotations?: Record<string, string>;
}

export interface HelmRelease {
  name: string;
  namespace: string;
  revision: number;
  /** RFC 3339. */
  deployedAt?: string;
}

export interface Location {
  file: string;
  line?: number;
}

/** Something that should have been read and could not be. */
export interface Gap {
  /** `cause:what`, such as `forbidden:secrets`. Users accept a gap by it, so it holds no line. */
  id: string;
  message: string;
  /** The way out. */
  help?: string;
  location?: Location;
  /** The permission that was refused: `resource` is `secrets`, `roles.GROUP` or `/metrics`. */
  denied?: { verb: string; resource: string };
  /** The nodes and namespaces that it leaves unknown; `*` is all of them. */
  nodes?: string[];
  namespaces?: string[];
}

export interface GapEvent {
  type: 'gap';
  gap: Gap;
}

/**
 * How much of a kind was read. A kind that the cluster does not serve is `complete`. Files send
 * none of these, and the engine judges by the live objects in them.
 */
export interface Coverage {
  type: 'coverage';
  group: string;
  kind: string;
  state: 'complete' | 'partial' | 'none';
  /** Set when only this namespace was listed. */
  namespace?: string;
}

/** Counts to add up: files that were read, and files passed over as no manifests. */
export interface FileTally {
  type: 'files';
  read: number;
  passedOver: number;
}

/** What the selected rules read, so that a cluster is asked for nothing else. */
export interface Needs {
  kinds: KindNeed[];
  /** Names from `DOCUMENT_KINDS`. */
  documents: string[];
  helmReleases: boolean;
}

/** The part of an object that gives the same findings as the whole, so a source may parse no more. */
export interface Outline {
  /** No other kind is covered. */
  kinds: string[];
  /** Asked of the part. If false, the object is needed whole. */
  covers: (object: Fields) => boolean;
  /** Fields that are read, with all that is in them. Paths go through lists. */
  kept: string[][];
  /** Fields of which only the presence is read. */
  entered: string[][];
  /** An object with one of these is needed whole. A key may have `*` in it. */
  watched: string[][];
  /** No rule tells apart two Pods whose outlines differ only in `TWIN_FIELDS`. */
  allowsTwins: boolean;
}

export const TWIN_FIELDS = [
  ['metadata', 'name'],
  ['spec', 'nodeName'],
  ['metadata', 'uid'],
];

/** A Pod that another stands for. */
export interface Twin {
  name: string;
  node?: string;
  uid: string;
}

export interface KindNeed {
  group: string;
  kind: string;
  /** The plural, and the scope, where the kind table knows them. Discovery has the last word. */
  resource?: string;
  namespaced?: boolean;
  /** Only adds context, so a refusal is no gap. */
  optional: boolean;
  /** No rule reads more than `metadata`. */
  metadataOnly: boolean;
  fieldSelector?: string;
  /** For each version that has a removal release, the release that deprecates it. */
  deprecatedSince?: Record<string, string>;
}
