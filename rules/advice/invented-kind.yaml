id: invented-kind
title: A manifest has a kind that Kubernetes never had
description: Articles on 1.36 put new features under API groups that do not serve them. Applying such a manifest fails.
remediation: Write the object again in the real API that the finding names.
manual: The real API has another schema.
sources:
  - https://kubernetes.io/docs/reference/kubernetes-api/
match: { kindsFrom: "data.badAdvice.kinds.map(kind, kind)" }
field: apiVersion
severity:
  # A group with a dot could be somebody's custom resource.
  - { when: "groupOf(object.apiVersion).contains('.')", is: warning }
  - { is: blocker }
message: >-
  `{{ object.apiVersion }}` {{ object.kind }} is not part of Kubernetes;
  {{ data.badAdvice.kinds[groupOf(object.apiVersion) + '/' + object.kind] }}
examples:
  fail:
    - { severity: blocker, objects: [{ apiVersion: batch/v1alpha1, kind: PodGroup, metadata: { name: train } }] }
    - { severity: warning, objects: [{ apiVersion: resources.x-k8s.io/v1alpha1, kind: ResourcePool, metadata: { name: gpus } }] }
  pass:
    - { apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: { name: train } }
