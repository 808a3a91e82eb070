// Small objects that a real API server accepts.

export function object(apiVersion, kind, where, fields = {}) {
  const [name, namespace] = where.split('/').reverse();
  return { apiVersion, kind, ...fields, metadata: { name, namespace, ...fields.metadata } };
}

export function podSpec(fields = {}) {
  return { containers: [{ name: 'app', image: 'app:1' }], ...fields };
}

export function workloadSpec(app, fields) {
  const labels = { app };
  return {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: podSpec(fields) },
  };
}

export function node(name, nodeInfo = {}) {
  const current = {
    kubeletVersion: 'v1.34.3',
    containerRuntimeVersion: 'containerd://2.1.4',
    kernelVersion: '6.8.0-60-generic',
    osImage: 'Ubuntu 24.04.2 LTS',
    operatingSystem: 'linux',
  };
  return object('v1', 'Node', name, { status: { nodeInfo: { ...current, ...nodeInfo } } });
}

export function crd(group, kind) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = {
    openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  };
  const version = kind === 'Rollout' ? 'v1alpha1' : 'v1';
  const versions = [{ name: version, served: true, storage: true, schema }];
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.${group}`, {
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
  });
}

/** Binds a ClusterRole to a service account in `default`, everywhere or in one namespace. */
export function binding(account, role, namespace) {
  const [kind, prefix] = namespace ? ['RoleBinding', `${namespace}/`] : ['ClusterRoleBinding', ''];
  return object('rbac.authorization.k8s.io/v1', kind, `${prefix}${account}-${role}`, {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: role },
    subjects: [{ kind: 'ServiceAccount', name: account, namespace: 'default' }],
  });
}
