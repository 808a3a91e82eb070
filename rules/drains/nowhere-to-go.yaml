id: nowhere-to-go
title: An evicted pod has no other node to go to
description: >-
  The drain itself goes through, but the pod stays down until its node is back, or for good if the
  node is replaced. Under a budget, that holds up the next drain.
remediation: Upgrade the node in place, add a node first, or loosen what ties the pod to it.
manual: The tie may be on purpose, or hold data.
sources:
  - https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
use:
  nodes: [nodes]
  rehearsal: [disruption, isRehearsed, namesOfNodes]
severity: info
checks:
  - match: { podSpec: true }
    everyPod: false
    when: disruption.effect == 'short'
    key: "'drain'"
    message: runs short while {{ namesOfNodes(disruption.nodes) }} is out ({{ disruption.reason }})
    details: { nodes: disruption.nodes }
  # The rest is for what the rehearsal did not see.
  - match: { kinds: [apps/Deployment, apps/StatefulSet], podSpec: true }
    forEach: [podSpec.nodeName, podSpec.nodeSelector."kubernetes.io/hostname"]
    when: [item != '' && object.spec.?replicas.orValue(1) != 0, disruption.effect == '']
    message: is tied to the node `{{ item }}`
  - match: { kinds: [PersistentVolume], optional: true }
    forEach: object.spec.local
    let:
      claim: object.spec.?claimRef.?name.orValue('')
    when: [has(object.spec.nodeAffinity) && object.?status.?phase.orValue('') == 'Bound' && claim != '', "!isRehearsed"]
    message: is a local disk, which ties the pod of the claim `{{ claim }}` to one node
  - match: { kinds: [apps/Deployment, apps/StatefulSet], podSpec: true }
    forEach: podSpec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution
    let:
      replicas: object.spec.?replicas.orValue(1)
    when:
      - live && replicas > 1 && item.?topologyKey.orValue('') == 'kubernetes.io/hostname'
      - has(item.labelSelector) && matchesSelector(item.labelSelector, podMeta.?labels.orValue({}))
      - disruption.effect == '' && complete('Node') && size(nodes) > 0 && replicas >= size(nodes)
    message: wants a node for each of its {{ replicas }} replicas, and the cluster has {{ size(nodes) }}
  - match: { kinds: [Pod] }
    forEach: object.status.conditions.reason
    when: [item == 'Unschedulable', disruption.effect == '']
    message: has a pod that already fits on no node
examples:
  fail:
    - podSpec: { nodeSelector: { kubernetes.io/hostname: a } }
    - live: true
      message: each of its 2 replicas
      objects:
        - &spread
          apiVersion: apps/v1
          kind: Deployment
          metadata: { name: web }
          spec:
            replicas: 2
            template:
              metadata: { labels: { app: web } }
              spec:
                affinity:
                  podAntiAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      - { topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: { app: web } } }
        - &a { apiVersion: v1, kind: Node, metadata: { name: a } }
        - &b { apiVersion: v1, kind: Node, metadata: { name: b } }
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { name: disk }
      spec: { local: { path: /mnt/disk }, nodeAffinity: { required: {} }, claimRef: { name: data } }
      status: { phase: Bound }
    - { apiVersion: v1, kind: Pod, metadata: { name: web }, status: { conditions: [{ type: PodScheduled, reason: Unschedulable }] } }
  pass:
    - podSpec: { nodeSelector: { kubernetes.io/os: linux } }
    - name: one node to spare
      live: true
      objects: [*spread, *a, *b, { apiVersion: v1, kind: Node, metadata: { name: c } }]
