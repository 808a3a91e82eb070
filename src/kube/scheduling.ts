import { hasLabels, type Labels, meetsAll, type Requirement } from './selectors.js';

interface Taint {
  key: string;
  value?: string;
  effect: string;
}

interface Toleration extends Partial<Taint> {
  operator?: string;
}

interface NodeSelectorTerm {
  matchExpressions?: Requirement[];
  matchFields?: Requirement[];
}

/** The fields of a pod spec that rule nodes out. */
export interface Placement {
  nodeName?: string;
  nodeSelector?: Labels;
  tolerations?: Toleration[];
  affinity?: {
    nodeAffinity?: {
      requiredDuringSchedulingIgnoredDuringExecution?: { nodeSelectorTerms?: NodeSelectorTerm[] };
    };
  };
}

export interface SchedulableNode {
  name: string;
  labels?: Labels;
  taints?: Taint[];
}

/** These come and go with a cordon or an outage, so they keep no pod away for good. */
const PASSING_TAINT = /^node\.(cloudprovider\.)?kubernetes\.io\//;

export function mayLandOn(pod: Placement, node: SchedulableNode): boolean {
  if (pod.nodeName) return pod.nodeName === node.name;
  return (
    hasLabels(node.labels ?? {}, pod.nodeSelector) &&
    meetsRequiredAffinity(pod, node) &&
    (node.taints ?? []).every((taint) => !repels(taint, pod.tolerations ?? []))
  );
}

function meetsRequiredAffinity(pod: Placement, node: SchedulableNode): boolean {
  const required = pod.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  if (!required?.nodeSelectorTerms) return true;
  return required.nodeSelectorTerms.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      meetsAll(node.labels ?? {}, matchExpressions) &&
      meetsAll({ 'metadata.name': node.name }, matchFields),
  );
}

function repels(taint: Taint, tolerations: Toleration[]): boolean {
  if (taint.effect === 'PreferNoSchedule' || PASSING_TAINT.test(taint.key)) return false;
  return !tolerations.some((toleration) => tolerates(toleration, taint));
}

function tolerates({ key, operator, value, effect }: Toleration, taint: Taint): boolean {
  if ((effect && effect !== taint.effect) || (key && key !== taint.key)) return false;
  if (operator === 'Exists') return true;
  if (operator === 'Gt') return Number(taint.value) > Number(value);
  if (operator === 'Lt') return Number(taint.value) < Number(value);
  return String(value ?? '') === String(taint.value ?? '');
}
