id: adopt-user-namespaces
title: Workloads that could keep root inside a user namespace
description: >-
  With `hostUsers: false`, stable in 1.36, root in a container is nobody on the node. In a cluster
  this lists the workloads that may run as root, and in manifests those that ask for root or for
  capabilities. `--require userns` lists every workload that could.
remediation: "Set `hostUsers: false` once the nodes are ready for it, and scan again to check its volumes."
manual: It needs nodes that are ready, and a trial of each workload.
sources:
  - https://kubernetes.io/docs/concepts/workloads/pods/user-namespaces/
match:
  kinds: [apps/Deployment, apps/StatefulSet, apps/DaemonSet, batch/CronJob, argoproj.io/Rollout]
  podSpec: true
  optional: true
let:
  pod: podSpec.?securityContext.orValue({})
  contexts: containers.map(c, c.?securityContext.orValue({}))
  asksForRoot: >-
    contexts.exists(own, own.?runAsUser.orValue(pod.?runAsUser.orValue(-1)) == 0 || size(own.?capabilities.?add.orValue([])) > 0)
  mayBeRoot: >-
    contexts.exists(own, !has(own.runAsUser) && !has(pod.runAsUser) && own.?runAsNonRoot.orValue(pod.?runAsNonRoot.orValue(false)) != true)
  needsTheHost: >-
    true in valuesOf(pick(podSpec, ['hostNetwork', 'hostPID', 'hostIPC'])) || hasPrivilegedContainer || runsOnWindows
    || has(podSpec.runtimeClassName) || containers.exists(c, has(c.volumeDevices))
    || podSpec.?volumes.orValue([]).exists(volume, has(volume.hostPath) || has(volume.nfs)
      || volume.?csi.?driver.orValue('') in data.userNamespaces.nfsDrivers)
  hasHighId: >-
    (contexts + [pod]).exists(each, valuesOf(pick(each, ['runAsUser', 'runAsGroup', 'fsGroup', 'supplementalGroups']))
      .flatten().exists(id, type(id) == double && id > data.userNamespaces.highestId))
when:
  - "!has(podSpec.hostUsers) && subject.namespace != 'kube-system' && size(release) == 0"
  - asksForRoot || isStoredObject && mayBeRoot || 'userns' in require
  - "!needsTheHost && !hasHighId"
severity: { "1.36": info }
message: >-
  {{ asksForRoot ? 'asks for root or capabilities, and ' : mayBeRoot ? 'may run as root, and ' : '' }}could set `hostUsers: false`
examples:
  fail:
    - podSpec: { securityContext: { runAsUser: 0 } }
    - { live: true, podSpec: {} }
    - { require: [userns], podSpec: { securityContext: { runAsUser: 1000 } } }
  pass:
    - podSpec: { securityContext: { runAsUser: 0 }, hostNetwork: true }
    - podSpec: { securityContext: { runAsUser: 0, fsGroup: 100000 } }
    - { live: true, podSpec: { securityContext: { runAsNonRoot: true } } }
