id: drain-outage
title: A drain leaves a workload with no ready replica
description: >-
  No budget holds the drain, so it goes through and the workload stops. If all its replicas are on one
  node, it is down until the first replacement is ready. If no replacement fits elsewhere, it is down
  until the node is back.
remediation: Make room on another node, spread the replicas, or plan for the outage.
manual: Only its owner knows whether the workload may be down.
sources:
  - https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
use:
  rehearsal: [disruption, namesOfNodes, rehearsal]
match: { podSpec: true }
everyPod: false
when: disruption.effect in ['down', 'together']
key: "'drain'"
severity:
  # Nobody expects the only node to drain without an outage.
  - { when: size(rehearsal.summary.nodes) == 1, is: info }
  - { is: warning }
message: >-
  has no ready replica when {{ namesOfNodes(disruption.nodes) }} is drained: {{ disruption.reason }}
help: >-
  {{ disruption.effect == 'together' ? 'Spread its replicas over nodes, or give it a budget with `maxUnavailable: 1`.' : '' }}
details: { nodes: disruption.nodes }
examples:
  fail:
    - name: both replicas are on one node
      live: true
      severity: warning
      message: evicted at once
      objects:
        - &a { apiVersion: v1, kind: Node, metadata: { name: a, labels: { disk: ssd } } }
        - &b { apiVersion: v1, kind: Node, metadata: { name: b } }
        - &pod
          apiVersion: v1
          kind: Pod
          metadata: &metadata
            name: web-0
            ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true }]
          spec: { nodeName: a, containers: &containers [{ name: app }] }
        - { <<: *pod, metadata: { <<: *metadata, name: web-1 } }
    - name: no other node will do
      live: true
      severity: warning
      message: didn't match Pod's node affinity/selector
      objects: [*a, *b, { <<: *pod, spec: { nodeName: a, nodeSelector: { disk: ssd }, containers: *containers } }]
  pass:
    - name: the replicas are on two nodes
      live: true
      objects: [*a, *b, *pod, { <<: *pod, metadata: { <<: *metadata, name: web-1 }, spec: { nodeName: b, containers: *containers } }]
