id: dra-shared-counters
title: A ResourceSlice has partitionable devices in their old form
description: >-
  The alpha feature changed incompatibly in 1.35, which keeps counters and devices in separate slices.
  Slices that were stored with counters before then must be deleted first.
remediation: Delete the slice before the step to 1.35, and move its driver to a version that writes the new form.
manual: The driver writes the slice.
sources:
  - https://github.com/kubernetes/kubernetes/pull/134189
match: { kinds: [ResourceSlice] }
field: spec.sharedCounters
when:
  - size(object.?spec.?sharedCounters.orValue([])) > 0
  - size(object.spec.?devices.orValue([])) > 0 || live && from != '' && !atLeast(from, '1.35')
severity: { "1.35": blocker }
message: "`sharedCounters` of driver `{{ object.spec.?driver.orValue('') }}` is in the form from before 1.35"
examples:
  fail:
    - apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
      metadata: { name: gpus }
      spec: { driver: gpu.example.com, sharedCounters: [{ name: gpu-0 }], devices: [{ name: gpu-0-half }] }
  pass:
    - name: a slice of counters alone, as 1.35 has them
      from: "1.35"
      live: true
      objects:
        - { apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: { name: counters }, spec: { sharedCounters: [{ name: gpu-0 }] } }
