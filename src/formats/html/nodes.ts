import type { NodeResult, Report } from '../../report/schema.js';
import { groupAlikeNodes, shortVersions } from '../view/nodes.js';
import { STATUSES } from '../view/order.js';
import { counted, someOf } from '../view/words.js';
import { attributes, html, type Content } from './markup.js';
import { badge, table, wordFor, type Section } from './parts.js';
import { tileMap, type Tile } from './tile-map.js';

const ROWS_IN_VIEW = 5;

export function nodesSection({ nodes, findings }: Report): Section | false {
  const withFindings = new Set(findings.map((finding) => finding.node));
  const tiles = nodes.map((node) => tileOf(node, withFindings.has(node.name)));
  return (
    nodes.length > 0 && {
      id: 'nodes',
      title: 'Nodes',
      summary: `${counted(nodes.length, 'node')}, by pool`,
      body: html`<div class="card">
        ${tileMap('node', tiles, STATUSES)} ${versionsTable(nodes)}
      </div>`,
    }
  );
}

function tileOf(node: NodeResult, hasFindings: boolean): Tile {
  const { name, status, kubelet, kernel, gpus } = node;
  return {
    name,
    group: poolOf(node),
    state: status,
    facts: [
      kubelet && `kubelet ${kubelet}`,
      node.runtime,
      kernel && `kernel ${kernel}`,
      node.osImage,
      node.zone,
      !!gpus && counted(gpus, 'GPU'),
      `user namespaces ${wordFor(node.userNamespaces)}`,
    ],
    filter: hasFindings ? { node: name } : undefined,
  };
}

export function poolOf({ pool, controlPlane }: NodeResult): string {
  return pool ?? (controlPlane ? 'control plane' : 'no pool');
}

function versionsTable(nodes: readonly NodeResult[]): Content {
  const head = ['Status', 'Nodes', 'Kubelet', 'Runtime', 'Kernel', 'User namespaces'];
  const rows = groupAlikeNodes(nodes).map((group) => {
    const [node] = group;
    const names = group.map(({ name }) => name);
    const versions = [...shortVersions(node), wordFor(node.userNamespaces)];
    return [badge(node.status), someOf(names, 1), ...versions];
  });
  return html`<details class="fold" ${attributes({ open: rows.length <= ROWS_IN_VIEW })}>
    <summary>Versions</summary>
    ${table('Node versions', head, rows)}
  </details>`;
}
