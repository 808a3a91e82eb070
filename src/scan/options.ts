import type { AcceptedGap, SeverityOverrides } from '../report/build.js';
import type { AnyReport, Waiver } from '../report/schema.js';

/** Which rules run, and for which upgrade. */
export interface RuleOptions {
  /** The release to move to. The default is 1.36. */
  target?: string;
  /** The release that runs today. A cluster tells its own. */
  from?: string;
  /** Features that nodes must support, such as `userns`. */
  require?: string[];
  /** Folders of your own rules. */
  rules?: string[];
  only?: string[];
  skip?: string[];
  /** A severity for every finding of a rule, by its id. `off` skips the rule. */
  severity?: SeverityOverrides;
  namespace?: string;
  /** Relative paths start here. */
  cwd?: string;
  /** The clock that support dates and waivers are held against. */
  now?: Date;
}

/** What is read. */
export interface SourceOptions {
  /** Files and folders, or `-` for `stdin`. With none, the kubeconfig's cluster is scanned. */
  paths?: string[];
  stdin?: AsyncIterable<Uint8Array>;
  exclude?: string[];
  /** Run `helm` and `kustomize` on charts and overlays. */
  render?: boolean;
  kubeconfig?: string;
  context?: string;
  probeNodes?: boolean;
  /** False leaves Secrets unread. */
  helm?: boolean;
  /** The limit for each request, in seconds. */
  timeout?: number;
  env?: Record<string, string | undefined>;
  signal?: AbortSignal;
  /** Called with the number of objects in each batch that is read. */
  onProgress?: (objects: number) => void;
}

/** What counts. */
export interface GateOptions {
  /** Gap ids, in which `*` matches anything. */
  acceptGaps?: (string | AcceptedGap)[];
  waivers?: Omit<Waiver, 'source'>[];
  /** False ignores the `k8s136/waive` annotation. */
  annotationWaivers?: boolean;
  /** An earlier report. Findings are marked `new` or `known` against it. */
  baseline?: AnyReport;
}

export interface ScanOptions extends RuleOptions, SourceOptions, GateOptions {}
