id: platform-change
title: The provider or installer changes something with the release
description: >-
  A release comes with more than Kubernetes: providers end node images, move to another container
  runtime, and drop what they bundled. `rules/data/platform-changes.yaml` lists the changes.
remediation: Make the change that the finding names before the upgrade.
manual: It is a change to nodes or to how they are made.
sources:
  - https://github.com/awslabs/amazon-eks-ami/blob/HEAD/README.md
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
  - match: { kindsFrom: kindsIn(data.platformChanges), optional: true }
    let: { found: "incidentsIn(reachedBy(data.platformChanges[?kindKey].orValue([])), object)" }
  - match: { podSpec: true, owned: false }
    let:
      reached: reachedBy(data.platformChanges.podSpec)
      found: incidentsIn(reached, podSpec)
examples:
  fail:
    - severity: blocker
      from: "1.32"
      message: Amazon Linux 2
      objects: [&al2 { apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: { name: default }, spec: { amiSelectorTerms: [{ alias: al2@latest }] } }]
    - { name: the upgrade is not what breaks it, severity: warning, from: "1.34", objects: [*al2] }
  pass:
    - name: only CRI-O refuses a short name
      podSpec: { containers: [{ name: app, image: "grafana/loki:3.5.0" }] }
      objects: [{ apiVersion: v1, kind: Node, metadata: { name: a }, status: { nodeInfo: { containerRuntimeVersion: "containerd://2.1.4" } } }]
