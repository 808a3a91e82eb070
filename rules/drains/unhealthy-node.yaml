id: unhealthy-node
title: A node is not healthy
description: >-
  Pods on a node that does not answer stay `Terminating`, so its drain never ends. A node under
  pressure, or cordoned, cannot take the pods of the others.
remediation: Repair or remove the node before the upgrade. `kubectl describe node` shows the cause.
manual: The cause is on the node.
sources:
  - https://kubernetes.io/docs/reference/node/node-status/
match: { kinds: [Node] }
let:
  troubles: >-
    object.?status.?conditions.orValue([]).filter(each, has(each.type) && has(each.status) && (
      each.type == 'Ready' ? text(each.status).lowerAscii() != 'true'
      : each.type in ['MemoryPressure', 'DiskPressure', 'PIDPressure'] && text(each.status).lowerAscii() == 'true'))
severity: warning
checks:
  - field: status.conditions
    when: size(troubles) > 0
    message: reports {{ troubles.map(each, '`' + each.type + '=' + text(each.status) + '`') }}
  - forEach: object.spec.unschedulable
    when: item == true && size(troubles) == 0
    message: is cordoned, so it takes no pods from other nodes
examples:
  fail:
    - severity: warning
      count: 1
      objects:
        - apiVersion: v1
          kind: Node
          metadata: { name: a }
          spec: { unschedulable: true }
          status: { conditions: [{ type: Ready, status: Unknown }, { type: DiskPressure, status: "True" }] }
    - { severity: warning, message: cordoned, objects: [{ apiVersion: v1, kind: Node, metadata: { name: a }, spec: { unschedulable: true } }] }
  pass:
    - apiVersion: v1
      kind: Node
      metadata: { name: a }
      status: { conditions: [{ type: Ready, status: "True" }, { type: DiskPressure, status: "False" }] }
