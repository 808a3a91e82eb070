id: adopt-user-namespaces
title: Workloads that could keep root inside a user namespace
description: >-
  With `hostUsers: false`, stable in 1.36, root in a container is nobody on the node. Nearly every
  workload could set it, so this lists those that gain most: they ask for root or add capabilities.
  `--require userns` lists them all.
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
    containers.exists(c, c.?securityContext.?runAsUser.orValue(pod.?runAsUser.orValue(-1)) == 0
      || size(c.?securityContext.?capabilities.?add.orValue([])) > 0)
  needsTheHost: >-
    true in valuesOf(pick(podSpec, ['hostNetwork', 'hostPID', 'hostIPC'])) || hasPrivilegedContainer || runsOnWindows
    || has(podSpec.runtimeClassName) || containers.exists(c, has(c.volumeDevices))
    || podSpec.?volumes.orValue([]).exists(volume, has(volume.hostPath) || has(volume.nfs)
      || volume.?csi.?driver.orValue('') in data.userNamespaces.nfsDrivers)
  hasHighId: >-
    (contexts + [pod]).exists(each, valuesOf(pick(each, ['runAsUser', 'runAsGroup', 'fsGroup', 'supplementalGroups']))
      .flatten().exists(id, type(id) == double && id > data.userNamespaces.highestId))
when:
  - asksForRoot || 'userns' in require
  - "!has(podSpec.hostUsers) && subject.namespace != 'kube-system' && size(release) == 0"
  - "!needsTheHost && !hasHighId"
severity: { "1.36": info }
message: >-
  {{ asksForRoot ? 'asks for root or capabilities, and ' : '' }}could set `hostUsers: false`
examples:
  fail:
    - podSpec: { securityContext: { runAsUser: 0 } }
    - podSpec: { containers: [{ name: app, securityContext: { capabilities: { add: [NET_ADMIN] } } }] }
    - { require: [userns], podSpec: { securityContext: { runAsUser: 1000 } } }
  pass:
    - podSpec: { securityContext: { runAsUser: 0 }, hostNetwork: true }
    - podSpec: { securityContext: { runAsUser: 0, fsGroup: 100000 } }
    - podSpec: { securityContext: { runAsUser: 1000 } }
