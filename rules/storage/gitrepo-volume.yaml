id: gitrepo-volume
title: gitRepo volumes no longer mount
description: >-
  The kubelet has refused gitRepo volumes by default since 1.33, and from 1.36 no feature gate
  brings them back. The API server still accepts the field, so a dry run passes, and the pod then
  waits in `ContainerCreating` on an upgraded node.
remediation: >-
  Clone into an `emptyDir` from an init container.
sources:
  - https://kep.k8s.io/5040
  - https://github.com/kubernetes/kubernetes/pull/136400
match: { podSpec: true }
forEach: podSpec.volumes.gitRepo
collect:
  # Until 1.36 a kubelet can turn the driver back on.
  gates:
    match: { kinds: [KubeletConfiguration], optional: true }
    select: object.?featureGates.?GitRepoVolumeDriver.orValue(false) == true
let:
  volume: parent.?name.orValue('')
  isDriverOn: size(gates) > 0 && gates.all(on, on)
severity:
  - { when: isDriverOn, is: { "1.33": warning, "1.36": blocker } }
  - { is: { "1.33": blocker } }
message: volume `{{ volume }}` uses `gitRepo`, which the kubelet refuses to mount
fix: clone-git-repo
examples:
  fail:
    - podSpec:
        volumes: [{ name: site, gitRepo: { repository: "https://git.example.com/site.git" } }]
    - name: the kubelets turn the driver on, which works until 1.36
      target: "1.35"
      severity: warning
      podSpec:
        volumes: [{ name: site, gitRepo: { repository: "https://git.example.com/site.git" } }]
      objects:
        - { apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, featureGates: { GitRepoVolumeDriver: true } }
  pass:
    - podSpec:
        volumes: [{ name: gitRepo, emptyDir: {} }]
    - name: a custom field with the same name
      objects:
        - apiVersion: ci.example.com/v1
          kind: Pipeline
          metadata: { name: nightly }
          spec: { gitRepo: { repository: "https://git.example.com/site.git" } }
