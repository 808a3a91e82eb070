import type { Location } from '../kube/input.js';
import type { Fields, ObjectRef, Path } from '../kube/object.js';
import type { Severity } from './catalog.js';
import type { Holder } from './subject.js';

export interface Evidence {
  source: string;
  detail: string;
  manager?: string;
  time?: string;
}

/** What a rule says about one field. */
export interface Verdict {
  rule: string;
  severity: Severity;
  message: string;
  help?: string;
  since?: string;
  evidence?: Evidence[];
  details?: Fields;
  fix?: string;
}

/** A verdict on one object, before owners and duplicates are merged. */
export interface Hit extends Verdict {
  holder: Holder;
  /** Tells the hit from others on its holder. A template and its pods give the same one. */
  identity: string;
  /** The field, from the holder's root. */
  at: Path;
  location?: Location;
}

/** One thing to edit. */
export interface EngineFinding extends Verdict {
  object?: ObjectRef;
  at: Path;
  location?: Location;
  fingerprint: string;
  node?: string;
  /** The object's `k8s136/` annotations. */
  annotations?: Record<string, string>;
}
