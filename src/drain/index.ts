import { ZodError } from 'zod';
import { messageOf, WithheldError } from '../model/errors.js';
import { formatPath, type KubeObject, refOf } from '../model/object.js';
import { buildCluster } from './build.js';
import type { Pod } from './cluster.js';
import type { Facts } from './facts.js';
import type { Outcome } from './outcome.js';
import { play } from './plays.js';
import { Records } from './records.js';
import { surgeOf } from './surge.js';

export type * from './outcome.js';

const BUDGET = 'policy/PodDisruptionBudget';

export interface RehearsalOptions {
  /** The catalog's tables. It reads `drains` and `nodeLabels`. */
  data: Record<string, unknown>;
  /** Spare nodes in each pool. The default follows the provider or the autoscaler. */
  surge?: number;
  /** The label that names a node's pool, ahead of the known ones. */
  poolLabel?: string;
}

/** What is known only when the stream has ended. */
export interface ScanFacts {
  /** An id from the table of providers, or empty. */
  provider: string;
  /** Whether all of a kind was read: in the namespace, or in all of them. */
  isComplete: (kind: string, namespace?: string) => boolean;
}

/** Plays a rolling upgrade through in memory. */
export class Rehearsal {
  private readonly facts: Facts;
  private readonly records: Records;
  private readonly unusableKinds = new Set<string>();
  /** Why there can be no rehearsal. */
  private obstacle?: string;
  private played?: Outcome;

  constructor(private readonly options: RehearsalOptions) {
    this.facts = options.data as unknown as Facts;
    this.records = new Records(this.facts);
  }

  /** Keeps a compact form of the object. Throws on one that cannot be read, which is then a gap. */
  see(object: KubeObject): void {
    try {
      this.records.add(object);
    } catch (error) {
      // The API server would not have stored a manifest that is malformed.
      if (!object.metadata?.uid) return;
      this.unusableKinds.add(object.kind);
      if (error instanceof WithheldError) {
        this.obstacle ??= `the snapshot does not hold \`${error.field}\`. Take a new one`;
        return;
      }
      const fault = faultIn(error);
      this.obstacle ??= `the ${object.kind} \`${refOf(object).name}\` cannot be read (${fault})`;
      throw new Error(fault, { cause: error });
    }
  }

  /** The first call plays it, and uses the records up. */
  outcome(scan: ScanFacts): Outcome {
    return (this.played ??= this.play(scan));
  }

  private play({ provider, isComplete }: ScanFacts): Outcome {
    const { records, facts, options, unusableKinds, obstacle } = this;
    const nothing = { stalls: {}, disruptions: {} };
    const hasNodes = records.nodes.size > 0 || unusableKinds.has('Node');
    if (!hasNodes || !(records.hasPods() || unusableKinds.has('Pod'))) return nothing;

    const pool = options.poolLabel
      ? [options.poolLabel, ...facts.nodeLabels.pool]
      : facts.nodeLabels.pool;
    const cluster = buildCluster(records, { ...facts.nodeLabels, pool });
    const signs = { provider, images: records.images, given: options.surge };
    const surge = surgeOf(cluster.nodes, facts.drains.surge, signs);
    if (obstacle) {
      const skipped = `The drains were not rehearsed: ${obstacle}.`;
      const summary = {
        skipped,
        surge: surge.assumed,
        caveats: [],
        nodes: [],
        waves: [],
        atOnce: 0,
        stalls: [],
      };
      return { ...nothing, summary };
    }

    const hasAllNodes = !cluster.pods.some(({ isOnUnknownNode }) => isOnUnknownNode);
    const gpuResources = new RegExp(facts.nodeLabels.gpuResources);
    const { disruptions, ...played } = play(cluster, {
      surge,
      jobs: records.jobs,
      gpuResources,
      isComplete: (kind, namespace) =>
        isComplete(kind, namespace) && (kind !== 'Node' || hasAllNodes),
    });
    return {
      summary: {
        surge: surge.assumed,
        caveats: caveatsOf(records, cluster.pods, hasAllNodes, isComplete),
        ...played,
      },
      stalls: Object.fromEntries(
        played.stalls.map((stall) => [`${stall.namespace}/${stall.budget}`, stall]),
      ),
      disruptions,
    };
  }
}

function faultIn(error: unknown): string {
  const [issue] = error instanceof ZodError ? error.issues : [];
  return issue ? `\`${formatPath(issue.path as string[])}\`: ${issue.message}` : messageOf(error);
}

function caveatsOf(
  records: Records,
  pods: Pod[],
  hasAllNodes: boolean,
  isComplete: ScanFacts['isComplete'],
): string[] {
  const lacksVolumes = !isComplete('PersistentVolume') && pods.some(({ hasClaims }) => hasClaims);
  const lacksBudgets =
    records.budgets.size === 0 &&
    !pods.some(({ template }) => isComplete(BUDGET, template.namespace));
  return [
    !hasAllNodes && 'Some pods run on nodes that were not read.',
    !isComplete('Pod') &&
      'The pods of some namespaces may be missing, so the nodes may have less room.',
    lacksBudgets && 'No disruption budgets were read, so none held a drain.',
    lacksVolumes &&
      'The PersistentVolumes were not read, so no volume tied a pod to a node or zone.',
  ].filter((caveat) => typeof caveat === 'string');
}
