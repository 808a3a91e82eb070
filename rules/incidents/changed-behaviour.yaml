id: changed-behaviour
title: An unchanged object behaves differently
description: >-
  When a feature gate turns on, Kubernetes can treat the same manifest in another way, and no
  validation says so. `rules/data/behaviour-changes.yaml` lists the changes.
remediation: Make the change that the finding names before the upgrade.
manual: Only a person knows whether the old behaviour is relied on.
sources:
  - https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates/
use:
  incidents: [helpWith, incidentsIn, kindKey, kindsIn, reachedBy, severityOf]
let:
  level: severityOf(row.incident)
when: size(found) > 0
rows: found
severity:
  - { when: level == 'blocker', is: blocker }
  - { when: level == 'warning', is: warning }
  - { when: level == 'info', is: info }
since: row.incident.since
key: row.id
message: "{{ row.breaks }}"
help: "{{ helpWith(row.incident.?help.orValue(''), row.incident) }}"
details: { incident: row.incident.id }
checks:
  - match: { kindsFrom: kindsIn(data.behaviourChanges), optional: true }
    let: { found: "incidentsIn(reachedBy(data.behaviourChanges[?kindKey].orValue([])), object)" }
  - match: { podSpec: true, owned: false }
    let:
      reached: reachedBy(data.behaviourChanges.podSpec)
      found: incidentsIn(reached, podSpec)
  - match: { podSpec: true, owned: false }
    forEach: podMeta.{labels,annotations}
    let: { found: "subject.kind == 'Pod' && live ? [] : incidentsIn(reachedBy(data.behaviourChanges[key]), item)" }
examples:
  fail:
    - from: "1.35"
      severity: warning
      message: cri-dockerd
      objects: [&docker { apiVersion: v1, kind: Node, metadata: { name: a }, status: { nodeInfo: { containerRuntimeVersion: "docker://28.3.0" } } }]
  pass:
    - { name: the target is before the change, target: "1.35", objects: [*docker] }
    - { name: the cluster is past the change, from: "1.36", target: "1.37", objects: [*docker] }
