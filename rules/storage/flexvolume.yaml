id: flexvolume
title: FlexVolume is deprecated, and kubeadm stops mounting its drivers
description: >-
  The kubelet still mounts FlexVolumes. kubeadm 1.36 no longer gives kube-controller-manager the
  driver directory, so attach, detach and expand stop on kubeadm clusters.
remediation: >-
  Move the volume to a CSI driver. Until then on kubeadm, give kube-controller-manager an image that
  is not distroless, `--flex-volume-plugin-dir`, and that directory under `extraVolumes`.
manual: Only a person can choose the CSI driver and move the data.
sources:
  - https://github.com/kubernetes/kubernetes/pull/136423
  - https://kubernetes.io/docs/concepts/storage/volumes/#flexvolume
severity: { "1.33": warning }
checks:
  - match: { podSpec: true }
    forEach: podSpec.volumes.flexVolume
    message: volume `{{ parent.?name.orValue('') }}` uses the FlexVolume driver `{{ item.?driver.orValue('') }}`
  - match: { kinds: [PersistentVolume] }
    forEach: object.spec.flexVolume
    message: uses the FlexVolume driver `{{ item.?driver.orValue('') }}`
examples:
  fail:
    - podSpec:
        volumes: [{ name: share, flexVolume: { driver: example.com/cifs } }]
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { name: archive }
      spec: { flexVolume: { driver: example.com/cifs } }
  pass:
    - name: the host directory that every older kubeadm cluster mounts
      podSpec:
        volumes:
          - { name: flexvolume-dir, hostPath: { path: /usr/libexec/kubernetes/kubelet-plugins/volume/exec } }
