// The runbook, as `plan -o json` prints it.
import type { Finding, ManualCheck, Report, ReportGap, RuleResult } from '../report/schema.js';

export interface Step {
  text: string;
  /** Shell, for a person to run. A word in capitals is a placeholder. */
  command?: string;
}

export interface SmokeTest extends Step {
  id: string;
}

export interface NodeUpgrade {
  nodes: string[];
  /** The oldest kubelet among them. */
  from: string;
  to: string;
  steps: Step[];
}

export interface PlanHop {
  from: string;
  to: string;
  /** The blockers and warnings that first bite at this hop. */
  findings: Finding[];
  /** Nodes that would fall outside the skew policy, and so move before the control plane does. */
  nodeUpgrades: NodeUpgrade[];
  /** Add-ons that must move before this hop. One that cannot arrive yet is in the next hop too. */
  addonUpgrades: Finding[];
  controlPlane: Step[];
  /** Add-ons whose new version needs this hop's control plane. */
  addonUpgradesAfter: Finding[];
}

export interface Wave {
  /** The share of the nodes that is done when the wave ends. */
  percent: number;
  nodes: string[];
  zones: string[];
  pools: string[];
  /** Budgets and pods that will hold the wave's drains. One whose nodes are not known is in every wave. */
  budgets: Finding[];
  steps: Step[];
  /** Ids from `smokeTests`. */
  smokeTests: string[];
}

export interface Plan extends Pick<
  Report,
  'tool' | 'generatedAt' | 'target' | 'source' | 'verdict' | 'summary'
> {
  schemaVersion: 1;
  notes: string[];
  /** What the scan could not read, and the plan may therefore lack. */
  gaps: ReportGap[];
  hops: PlanHop[];
  before: {
    /** No `namespace` holds what is cluster-scoped or in plain files. */
    fixes: { namespace?: string; findings: Finding[] }[];
    backup: Step[];
    manualChecks: ManualCheck[];
    baseline: Step;
  };
  /** What to do on the day before the first hop. */
  start: Step[];
  /** They move with each hop, and are in no wave. */
  controlPlaneNodes: string[];
  waves: Wave[];
  smokeTests: SmokeTest[];
  rollback: Step[];
  after: {
    rescan: Step;
    adoption: { rule: string; namespaces: { namespace?: string; findings: Finding[] }[] }[];
  };
  /** The rules behind the findings, with their remediations. */
  rules: RuleResult[];
}
