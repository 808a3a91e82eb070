id: budget-never-allows
title: A disruption budget never allows an eviction
description: >-
  Upgrading a node drains it, and the drain waits for as long as a budget refuses. Percentages round
  up, so `minAvailable: 90%` refuses every eviction up to 9 replicas.
remediation: "Set `maxUnavailable: 1`, or add a replica."
advice:
  eks: "Set `maxUnavailable: 1`, or add a replica. A managed node group's update fails after 15 minutes."
  aks: "Set `maxUnavailable: 1`, or add a replica. By default the upgrade fails after 30 minutes."
manual: The workload's owner decides between more replicas and a short outage.
sources:
  - https://kubernetes.io/docs/tasks/run-application/configure-pdb/
match: { kinds: [PodDisruptionBudget] }
forEach: object.spec.{minAvailable,maxUnavailable}
let:
  fewestPods: budgetScales.map(range, range.min).sum()
  isAtFloor: size(budgetStatus) == 0 && fewestPods > 0 && allowsNoEviction(budget, fewestPods)
  # A manifest without `replicas` usually has an autoscaler, which may be in another place.
  isCountUnsure: >-
    !live && key == 'minAvailable' && item != '100%' && budgetMostPods == size(budgetWorkloads)
    && budgetWorkloads.exists(each, !each.setsReplicas)
  isSure: budgetNeverAllows && !isCountUnsure
  pods: "int(isSure ? budgetMostPods : fewestPods)"
when: [budgetSelects && !partial, budgetNeverAllows || isAtFloor]
severity:
  - { when: isSure && !budgetIsOperators, is: warning }
  - { is: info }
key: key
message: >-
  `{{ key }}: {{ item }}` allows no eviction
  {{ isSure ? 'of its' : 'while it is scaled to' }} {{ pods }} {{ pods == 1 ? 'pod' : 'pods' }}{{
  budgetIsOperators ? '; its operator may lift that for a drain' : '' }}
details: { holdsDrain: isSure && !budgetIsOperators, nodes: budgetNodes }
examples:
  fail:
    - name: the percentage rounds up
      severity: warning
      message: of its 9 pods
      objects:
        - &budget
          apiVersion: policy/v1
          kind: PodDisruptionBudget
          metadata: { name: web }
          spec: { minAvailable: 90%, selector: &selector { matchLabels: { app: web } } }
        - &nine
          apiVersion: apps/v1
          kind: Deployment
          metadata: { name: web }
          spec: { replicas: 9, template: &template { metadata: { labels: { app: web } }, spec: { containers: [{ name: app }] } } }
    - name: an autoscaler can take it past that
      severity: info
      objects:
        - *budget
        - *nine
        - apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: { name: web }
          spec: { minReplicas: 2, maxReplicas: 20, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web } }
    - name: an operator owns it
      severity: info
      objects:
        - *nine
        - apiVersion: policy/v1
          kind: PodDisruptionBudget
          metadata: { name: web, labels: { cnpg.io/cluster: web } }
          spec: { maxUnavailable: 0, selector: *selector }
  pass:
    - name: ten replicas leave one to spare
      objects:
        - *budget
        - { apiVersion: apps/v1, kind: Deployment, metadata: { name: web }, spec: { replicas: 10, template: *template } }
    - name: one percent rounds up to one pod
      objects:
        - *nine
        - { apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: { name: web }, spec: { maxUnavailable: 1%, selector: *selector } }
    - name: a drain leaves a DaemonSet alone
      objects:
        - *budget
        - { apiVersion: apps/v1, kind: DaemonSet, metadata: { name: web }, spec: { template: *template } }
