id: adopt-in-place-resize
title: Vertical autoscalers that evict pods, which could resize them in place
description: Since 1.35 it is stable to change a running container's CPU and memory without a new pod.
remediation: "Set `updateMode: InPlaceOrRecreate`, on a release of the autoscaler that has it."
manual: Some programs read their limits only at start.
sources:
  - https://kubernetes.io/docs/tasks/configure-pod-container/resize-container-resources/
match: { kinds: [autoscaling.k8s.io/VerticalPodAutoscaler], optional: true }
field: spec.updatePolicy.updateMode
when: "!partial && object.?spec.?updatePolicy.?updateMode.orValue('Auto') in ['Auto', 'Recreate']"
severity: { "1.35": info }
message: evicts pods to change their resources
examples:
  fail:
    - { apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: { name: web }, spec: { updatePolicy: { updateMode: Recreate } } }
  pass:
    - { apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: { name: web }, spec: { updatePolicy: { updateMode: Initial } } }
