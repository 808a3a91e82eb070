id: adopt-kubelet-authorization
title: Roles with nodes/proxy, which narrower kubelet permissions could replace
description: >-
  `nodes/proxy` also lets its holder run commands in every container. Fine-grained kubelet
  authorization is stable in 1.36. Requests through the API server's proxy still need `nodes/proxy`.
remediation: >-
  For a client that calls the kubelet directly, grant only what it reads: `nodes/metrics`,
  `nodes/stats`, `nodes/log`, `nodes/pods`, `nodes/healthz` or `nodes/configz`.
manual: Only the client's owner knows which endpoints it calls.
sources:
  - https://kep.k8s.io/2862
match: { kinds: [ClusterRole], optional: true }
forEach: object.rules.resources
when:
  - item == 'nodes/proxy' && parent.?apiGroups.orValue([]).exists(group, group in ['', '*'])
  - "!subject.name.startsWith('system:') && !has(object.aggregationRule)"
severity: { "1.36": info }
message: grants `nodes/proxy`, which includes exec in every container
examples:
  fail:
    - &role
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: { name: agent }
      rules: [{ apiGroups: [""], resources: [nodes/proxy], verbs: [get] }]
  pass:
    - { <<: *role, rules: [{ apiGroups: [""], resources: [nodes/metrics, nodes/pods], verbs: [get] }] }
    - { <<: *role, metadata: { name: "system:kubelet-api-admin" } }
