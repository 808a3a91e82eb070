// Objects with one known fault each.
import { object, podSpec, workloadSpec } from './objects.js';

export const GIT_VOLUME = { name: 'site', gitRepo: { repository: 'https://example.com/site.git' } };

/** A blocker. */
export function gitDeployment(where = 'shop/web', metadata = {}) {
  const spec = { replicas: 2, ...workloadSpec('web', { volumes: [GIT_VOLUME] }) };
  return object('apps/v1', 'Deployment', where, { metadata, spec });
}

/** A warning. */
export function externalService(where = 'shop/edge') {
  return object('v1', 'Service', where, { spec: { externalIPs: ['192.0.2.10'] } });
}

export function cleanService(where = 'shop/clean') {
  return object('v1', 'Service', where, { spec: { ports: [{ port: 80 }] } });
}

export function list(...items) {
  return { apiVersion: 'v1', kind: 'List', items: items.flat() };
}

/** As a cluster would return it, with an owner if one is given. */
export function live(made, owner) {
  const ownerReferences = owner && [
    { apiVersion: owner.apiVersion, kind: owner.kind, name: owner.metadata.name, controller: true },
  ];
  const uid = `uid-${made.kind}-${made.metadata.name}`;
  return { ...made, metadata: { ...made.metadata, uid, ownerReferences } };
}

export function pod(where, fields, status = { phase: 'Running' }) {
  return object('v1', 'Pod', where, { spec: podSpec(fields), status });
}

export const BROKEN_MANIFEST = 'apiVersion: v1\nkind: Service\nmetadata: {name: [broken\n';
