id: bare-pod
title: A pod has no controller to replace it
description: "`kubectl drain` stops at such a pod unless it is forced, and the pod then never comes back."
remediation: Run it from a Deployment, StatefulSet or Job, or delete it before the drain.
manual: Only its owner knows whether the pod is still needed.
sources:
  - https://kubernetes.io/docs/reference/kubectl/generated/kubectl_drain/
match: { kinds: [Pod], owned: false }
when:
  - isStoredObject && has(object.spec.nodeName) && controllerRef.kind == ''
  - "!has(object.metadata.deletionTimestamp) && !('kubernetes.io/config.mirror' in object.metadata.?annotations.orValue({}))"
severity: warning
message: has no controller, so a drain of `{{ object.spec.nodeName }}` stops at it or loses it
details: { holdsDrain: true, nodes: "[object.spec.nodeName]" }
examples:
  fail:
    - live: true
      objects:
        - &pod { apiVersion: v1, kind: Pod, metadata: { name: debug }, spec: { nodeName: a } }
  pass:
    - { name: a manifest runs nowhere yet, objects: [*pod] }
    - name: the mirror of a static pod
      live: true
      objects:
        - { apiVersion: v1, kind: Pod, metadata: { name: etcd-a, annotations: { kubernetes.io/config.mirror: "1f3a" } }, spec: { nodeName: a } }
