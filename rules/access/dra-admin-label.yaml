id: dra-admin-label
title: A namespace has only the old label for DRA admin access
description: The label was renamed in 1.34. Without the new one, claims that ask for `adminAccess` are refused in the namespace.
remediation: 'Add the label `resource.kubernetes.io/admin-access: "true"`. Delete the old one once you run 1.34.'
manual: The label grants access to devices that others use, which a person must approve.
sources:
  - https://github.com/kubernetes/kubernetes/pull/131996
match: { kinds: [Namespace], metadataOnly: true, optional: true }
forEach: object.metadata.labels."resource.k8s.io/admin-access"
when: "text(item) == 'true' && !('resource.kubernetes.io/admin-access' in parent)"
severity: { "1.34": warning }
message: "`{{ key }}` is not read from 1.34; the label is `resource.kubernetes.io/admin-access`"
examples:
  fail:
    - { apiVersion: v1, kind: Namespace, metadata: { name: gpu, labels: { resource.k8s.io/admin-access: "true" } } }
  pass:
    - apiVersion: v1
      kind: Namespace
      metadata: { name: gpu, labels: { resource.k8s.io/admin-access: "true", resource.kubernetes.io/admin-access: "true" } }
