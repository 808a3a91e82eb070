id: legacy-leader-election
title: A controller elects its leader on a ConfigMap or Endpoints
description: >-
  1.34 drops the default FlowSchemas that gave these requests priority, so a busy API server may
  delay them until the leader loses its lock.
remediation: Upgrade or configure the controller to use a Lease.
manual: The controller writes this object.
sources:
  - https://github.com/kubernetes/kubernetes/pull/131215
match: { kinds: [ConfigMap, Endpoints], optional: true, metadataOnly: true }
forEach: object.metadata.annotations."control-plane.alpha.kubernetes.io/leader"
let:
  renewed: text(item).find('(?<="renewTime":")\\d{4}-\\d\\d-\\d\\d')
# Controllers that moved to Leases leave their old lock behind.
when: renewed != '' && timestamp(today + 'T00:00:00Z') - timestamp(renewed + 'T00:00:00Z') < duration('720h')
severity: { "1.34": info }
key: key
message: holds a leader lock that is still being renewed
examples:
  fail:
    - today: "2026-05-02"
      objects:
        - &lock
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: operator-lock
            annotations: { control-plane.alpha.kubernetes.io/leader: '{"holderIdentity":"a","renewTime":"2026-05-01T10:00:00Z"}' }
  pass:
    - { name: a lock that was left behind, today: "2026-11-02", objects: [*lock] }
