id: adopt-dra
title: GPUs from a device plugin, which DRA could allocate
description: >-
  Dynamic resource allocation chooses devices by their attributes, and lets pods share one. In 1.36
  a claim's list of fallbacks is stable too.
remediation: Install the vendor's DRA driver, and ask for the GPU through a ResourceClaimTemplate.
manual: It needs the vendor's driver on the nodes.
sources:
  - https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
match: { podSpec: true, owned: false, optional: true }
forEach: containers.resources.limits.{nvidia.com/gpu,nvidia.com/mig-*,amd.com/gpu,gpu.intel.com/*}
when: text(item) != '0' && key.matches(data.nodeLabels.gpuResources)
severity: { "1.36": info }
message: container `{{ container.?name.orValue('') }}` gets `{{ key }}` from a device plugin
examples:
  fail:
    - podSpec: { containers: [{ name: train, resources: { limits: { nvidia.com/gpu: 1 } } }] }
  pass:
    - podSpec: { containers: [{ name: train, resources: { limits: { nvidia.com/gpu: 0 }, claims: [{ name: gpu }] } }] }
