import { readCluster } from '../../src/sources/cluster/index.ts';

/** `need('apps/Deployment')`, or `need('Pod')` for the core group. */
export function need(groupKind, rest = {}) {
  const [kind, group = ''] = groupKind.split('/').reverse();
  return { group, kind, optional: false, metadataOnly: false, ...rest };
}

export function openCluster({ kinds = [], documents = [], helmReleases = false, ...options }) {
  const needs = { kinds, documents, helmReleases };
  const defaults = { cwd: process.cwd(), env: {}, timeoutSeconds: 60, probeNodes: false };
  // An empty environment would mean ~/.kube/config.
  const env = { KUBECONFIG: process.env.KUBECONFIG, ...options.env };
  return readCluster({ ...defaults, needs, ...options, env });
}

/** Everything that the cluster source gives, sorted by type. */
export async function readAll(options) {
  const { context, input } = await openCluster(options);
  const events = [];
  for await (const batch of input) events.push(...batch);
  const ofType = (type) => events.filter((event) => event.type === type);
  const resources = ofType('resource');
  const objects = (kind) => resources.map((r) => r.object).filter((o) => o.kind === kind);
  return {
    context,
    resources,
    objects,
    names: (kind) => objects(kind).map((object) => object.metadata.name),
    gaps: ofType('gap').map((event) => event.gap),
    coverage: Object.fromEntries(ofType('coverage').map(({ kind, state }) => [kind, state])),
  };
}
