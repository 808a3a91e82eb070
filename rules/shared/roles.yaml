# What the Role or ClusterRole being checked grants.
let:
  # Kubernetes updates its own roles, and an aggregated role is a copy of others.
  isAuthoredRole: >-
    !has(object.aggregationRule)
    && object.?metadata.?labels[?'kubernetes.io/bootstrapping'].orValue('') != 'rbac-defaults'
  roleRules: object.?rules.orValue([])

functions:
  namesGroup:
    params: [rule, group]
    body: rule.?apiGroups.orValue([]).exists(each, each in [group, '*'])
  # The verbs on `resource/subresource`, with wildcards taken into account.
  verbsOn:
    params: [rules, group, resource]
    body: >-
      cel.bind(names, [resource, '*', '*' + resource.find('/.*')],
        rules.filter(rule, namesGroup(rule, group) && rule.?resources.orValue([]).exists(each, each in names))
          .map(rule, rule.?verbs.orValue([])).flatten())
