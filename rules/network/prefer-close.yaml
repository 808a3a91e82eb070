id: prefer-close
title: trafficDistribution PreferClose is deprecated
description: The value still works, with a warning from the API server. No removal is planned.
remediation: Write `PreferSameZone`, which means the same and is accepted from 1.34.
manual: The new name is accepted only from 1.34. Fix it once the cluster is there.
sources:
  - https://github.com/kubernetes/kubernetes/pull/134457
match: { kinds: [Service] }
forEach: object.spec.trafficDistribution
when: item == 'PreferClose'
severity: { "1.35": info }
message: "`PreferClose` is now called `PreferSameZone`"
details: { value: "'PreferSameZone'" }
fix: { name: replace-value, when: "from == '' || atLeast(from, '1.34')" }
examples:
  fail:
    - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { trafficDistribution: PreferClose } }
  pass:
    - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { trafficDistribution: PreferSameZone } }
