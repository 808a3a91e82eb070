import { gzipSync } from 'node:zlib';
import { dump } from 'js-yaml';
import { pack } from 'tar-stream';
import { buffer } from 'node:stream/consumers';
import { object, podSpec, workloadSpec } from '../support/objects.ts';

const GIT_VOLUME = {
  volumes: [{ name: 'site', gitRepo: { repository: 'https://example.com/a' } }],
};

/** Each of these three has one finding. */
export function gitPod(name) {
  return object('v1', 'Pod', `shop/${name}`, { spec: podSpec(GIT_VOLUME) });
}

export function gitDeployment(where) {
  return object('apps/v1', 'Deployment', where, { spec: workloadSpec('web', GIT_VOLUME) });
}

export function edgeService(name) {
  const spec = { ports: [{ port: 443 }], externalIPs: ['192.0.2.10'] };
  return object('v1', 'Service', `shop/${name}`, { spec });
}

export function listOf(...items) {
  return { apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } };
}

/** Keys are sorted, as kubectl sorts them. */
export function yaml(...documents) {
  const options = { sortKeys: true, noArrayIndent: true, noRefs: true, lineWidth: -1 };
  return documents.map((document) => dump(document, options)).join('---\n');
}

export function json(value) {
  return `${JSON.stringify(value, null, 4)}\n`;
}

/** The line of the `nth` occurrence of `needle`. */
export function lineWith(text, needle, nth = 1) {
  return text.split(needle, nth).join(needle).split('\n').length;
}

export async function tarGz(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}
