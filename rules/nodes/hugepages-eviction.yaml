id: hugepages-eviction
title: Eviction may start sooner on a node with huge pages
description: From 1.37 the kubelet no longer counts huge pages as available memory.
remediation: Check the node's `memory.available` eviction thresholds against its memory without the huge pages.
manual: The thresholds depend on the node's workloads.
sources:
  - https://github.com/kubernetes/kubernetes/pull/138127
match: { kinds: [Node] }
forEach: object.status.capacity.hugepages-*
when: isQuantity(item) && quantity(item).asApproximateFloat() > 0
severity: { "1.37": info }
message: "{{ item }} of `{{ key }}` no longer counts as available memory"
examples:
  fail:
    - { target: "1.37", objects: [{ apiVersion: v1, kind: Node, metadata: { name: a }, status: { capacity: { hugepages-2Mi: 4Gi } } }] }
  pass:
    - name: every Linux node lists the sizes
      target: "1.37"
      objects: [{ apiVersion: v1, kind: Node, metadata: { name: a }, status: { capacity: { hugepages-2Mi: "0" } } }]
