# `provider` is the cluster's row in data/providers.yaml, with an empty id when nothing tells.
let:
  nodeProvider: >-
    providerOf({
      'version': kubeletText, 'osImage': osImage, 'runtime': runtimeText, 'labels': nodeLabels,
      'providerID': text(object.?spec.?providerID.orValue('')),
      'annotations': object.?metadata.?annotations.orValue({})
    })
  providersSeen: >-
    nodes.map(node, node.provider).distinct() + clusters.map(cluster, providerOf(cluster))
    + kubeadmConfigs.map(config, providerOf(config))
  provider: >-
    firstOf(data.providers.filter(each, each.id in providersSeen), {'id': '', 'name': ''})

functions:
  providerOf:
    params: [seen]
    body: >-
      firstOf(data.providers.filter(each, each.signs.exists(sign, sign.all(test,
        test == 'label' ? sign.label in seen.?labels.orValue({})
        : test == 'annotation' ? sign.annotation in seen.?annotations.orValue({})
        : test == 'apiGroup' ? sign.apiGroup in seen.?groups.orValue([])
        : test in seen && seen[test].matches(sign[test])
      ))).map(each, each.id), '')

collect:
  clusters:
    match: { kinds: [Cluster] }
    select: { version: object.gitVersion, groups: object.groups }
  kubeadmConfigs:
    match: { kinds: [ConfigMap], optional: true, metadataOnly: true, fieldSelector: metadata.name=kubeadm-config }
    when: subject.name == 'kubeadm-config' && subject.namespace == 'kube-system'
    select: { configMap: subject.name }
