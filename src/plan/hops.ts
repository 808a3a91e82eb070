import { compareVersions, hopsBetween, minorOf, parseVersion } from '../kube/version.js';
import type { Finding, NodeResult, Report } from '../report/schema.js';
import { addonUpgradesAt } from './addons.js';
import { nodeSteps } from './node-steps.js';
import type { Runbook } from './runbook.js';
import type { NodeUpgrade, PlanHop } from './types.js';

/** The release to start from, with a note when it had to be guessed. */
export function startOf({ source, nodes, target }: Report): { from: string; note?: string } {
  if (source.version) return { from: minorOf(source.version) };
  const newest = nodes
    .flatMap((node) => kubeletOf(node) ?? [])
    .sort(compareVersions)
    .at(-1);
  const from = newest ?? minorOf(target, -1);
  const why = newest ? 'the newest kubelet' : 'the release before the target';
  return {
    from,
    note: `The plan starts from ${from}, ${why}. Pass --from if the control plane runs another.`,
  };
}

export function hopsOf(report: Report, from: string, runbook: Runbook): PlanHop[] {
  const hops = hopsBetween(from, report.target);
  const hopOf = ({ since }: Finding): number =>
    since && parseVersion(since)
      ? Math.min(hops.filter(({ to }) => compareVersions(to, since) < 0).length, hops.length - 1)
      : 0;
  const kubelets = new Map(report.nodes.map((node) => [node, kubeletOf(node)]));

  return hops.map((hop, index) => {
    const own = report.findings.filter((finding) => hopOf(finding) === index);
    const earlier = report.findings.filter((finding) => hopOf(finding) < index);
    return {
      ...hop,
      findings: own.filter(({ severity }) => severity !== 'info'),
      nodeUpgrades: catchUp(
        kubelets,
        hop.from,
        minorOf(hop.to, -runbook.table.maxKubeletSkew),
        runbook,
      ),
      ...addonUpgradesAt(hop, hops, own, earlier),
      controlPlane: runbook.steps('controlPlane', { to: hop.to }),
    };
  });
}

export function kubeletOf({ kubelet = '' }: NodeResult): string | undefined {
  return parseVersion(kubelet) && minorOf(kubelet);
}

/** Moves each kubelet below `oldestAllowed` as far as the control plane lets it, in `kubelets` too. */
function catchUp(
  kubelets: Map<NodeResult, string | undefined>,
  to: string,
  oldestAllowed: string,
  runbook: Runbook,
): NodeUpgrade[] {
  const behind = [...kubelets].flatMap(([node, version]) =>
    !node.controlPlane && version && compareVersions(version, oldestAllowed) < 0
      ? { node, version }
      : [],
  );
  const [from] = behind.map(({ version }) => version).sort(compareVersions);
  if (from === undefined) return [];
  const nodes = behind.map(({ node }) => node);
  for (const node of nodes) kubelets.set(node, to);
  return [
    { nodes: nodes.map(({ name }) => name), from, to, steps: nodeSteps(runbook, nodes, [], to) },
  ];
}
