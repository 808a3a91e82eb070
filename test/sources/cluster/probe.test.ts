// A real API server refuses to proxy to loopback, so no test kubelet can stand behind one.
import { expect, test } from 'vitest';
import { readAll } from '../../support/cluster-source.ts';
import { pageOf, refuse, startStandIn } from '../../support/stand-in.ts';

const OLD_NODE_METRICS = `# HELP kubelet_cgroup_version [ALPHA] cgroup version on the hosts.
# TYPE kubelet_cgroup_version gauge
kubelet_cgroup_version 1
kubelet_cgroup_version_seconds 2
kubelet_cri_losing_support{version="1.37.0"} 1
`;

function kubelet(name, metrics, configz) {
  const base = `/api/v1/nodes/${name}/proxy`;
  return { [`${base}/metrics`]: metrics, [`${base}/configz`]: configz };
}

async function probe(nodes, routes) {
  const server = await startStandIn({ '/api/v1/nodes': pageOf(nodes), ...routes });
  return { server, ...(await readAll({ kubeconfig: server.kubeconfig, probeNodes: true })) };
}

test('what a kubelet says belongs to its Node', async () => {
  const kubeletconfig = { failCgroupV1: false, featureGates: { A: true }, logging: null };
  const { resources, gaps } = await probe(
    ['old'],
    kubelet('old', OLD_NODE_METRICS, { kubeletconfig }),
  );
  const [learnt, config] = resources.filter(({ origin }) => origin.subject?.ref.name === 'old');
  expect(learnt.object).toMatchObject({
    kind: 'NodeProbe',
    node: 'old',
    cgroupVersion: 1,
    criLosingSupport: true,
    failCgroupV1: false,
  });
  expect(config.object).toEqual({
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    failCgroupV1: false,
    featureGates: { A: true },
  });
  expect(gaps).toEqual([]);
});

test('what did not answer is left out, and is a gap for that node alone', async () => {
  const { objects, gaps } = await probe(['down', 'half', 'up'], {
    ...kubelet('down', refuse(503), refuse(503)),
    ...kubelet('half', 'ok', { kubeletconfig: {} }),
    ...kubelet('up', 'kubelet_cgroup_version 2\n', { kubeletconfig: {} }),
  });
  const byNode = Object.fromEntries(objects('NodeProbe').map((learnt) => [learnt.node, learnt]));
  expect(Object.keys(byNode).sort()).toEqual(['half', 'up']);
  expect(byNode.half).not.toHaveProperty('criLosingSupport');
  expect(byNode.up).toMatchObject({ cgroupVersion: 2, criLosingSupport: false });
  expect(gaps).toMatchObject([{ id: 'failed:nodes/proxy', nodes: ['down', 'half'] }]);
});

test('a refusal is not asked again for every node', async () => {
  const nodes = Array.from({ length: 100 }, (_, index) => `n${index}`);
  const routes = Object.assign({}, ...nodes.map((name) => kubelet(name, refuse(403), refuse(403))));
  const { server, gaps } = await probe(nodes, routes);
  expect(gaps).toMatchObject([{ id: 'forbidden:nodes/proxy', nodes: nodes.toSorted() }]);
  expect(server.requests.filter(({ path }) => path.includes('/proxy/')).length).toBeLessThan(17);
});
