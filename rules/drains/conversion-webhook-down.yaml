id: conversion-webhook-down
title: A CRD's conversion webhook cannot be called
description: Conversion has no way to fail open, so every request that needs another version fails.
remediation: Bring the webhook back, or delete the CRD if its add-on is gone and its objects are not needed.
manual: Deleting a CRD deletes its objects.
sources:
  - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/
match: { kinds: [CustomResourceDefinition] }
forEach: object.spec.conversion.webhook.clientConfig.service
let:
  backend: backendOf(item)
when:
  - isStoredObject && object.spec.conversion.?strategy.orValue('') == 'Webhook'
  # With one version in use, nothing is converted.
  - >-
    size((object.spec.?versions.orValue([]).filter(each, each.?served.orValue(false)).map(each, each.name)
      + object.?status.?storedVersions.orValue([])).distinct()) > 1
  - backend.state in ['missing', 'down']
severity: warning
message: "cannot convert between its versions: {{ backendTrouble(backend) }}"
examples:
  fail:
    - live: true
      objects:
        - &crd
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: { name: widgets.example.com }
          spec:
            versions: [{ name: v1, served: true, storage: true }, { name: v1beta1, served: true }]
            conversion: &conversion { strategy: Webhook, webhook: { clientConfig: { service: { namespace: widgets, name: webhook } } } }
  pass:
    - name: one version is served and stored
      live: true
      objects:
        - <<: *crd
          spec: { versions: [{ name: v1, served: true, storage: true }, { name: v1beta1, served: false }], conversion: *conversion }
          status: { storedVersions: [v1] }
