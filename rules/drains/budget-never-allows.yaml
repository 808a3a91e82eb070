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
use:
  budgets: [allowsNoEviction, budget, budgetCovers, budgetIsOperators, budgetLiftsItself, budgetMostPods, budgetNeverAllows, budgetSelects, budgetStall, budgetStatus, scaledWorkloads]
match: { kinds: [PodDisruptionBudget] }
forEach: object.spec.{minAvailable,maxUnavailable}
let:
  fewestPods: budgetCovers.fewestReplicas
  isAtFloor: size(budgetStatus) == 0 && fewestPods > 0 && allowsNoEviction(budget, fewestPods)
  # A manifest without `replicas` usually has an autoscaler, which may be in another place.
  isCountUnsure: >-
    !live && key == 'minAvailable' && item != '100%' && budgetMostPods == budgetCovers.workloads
    && !budgetCovers.setsReplicas
  isSure: budgetNeverAllows && !isCountUnsure
  pods: "int(isSure ? budgetMostPods : fewestPods)"
  isCounted: has(object.status.expectedPods)
  # The input lacks its pods, and the budget refuses whatever their number.
  refusesUnseen: >-
    allowsNoEviction(budget, 1000000) && size(budgetStatus) == 0 && !budgetCovers.selectsPods && !budgetCovers.selectsWorkloads
    && !(live && (isCounted || complete('Pod', subject.namespace)))
  # Beside workloads that it does not select, it may select nothing.
  holdsDrain: >-
    isSure && budgetStall.cause != '' && !budgetLiftsItself
    || !budgetIsOperators && (isSure || refusesUnseen && !(subject.namespace in scaledWorkloads) && !isCounted)
when: [budgetSelects && !partial, budgetNeverAllows || isAtFloor || refusesUnseen]
severity:
  - { when: isSure && budgetStall.certain && budgetStall.cause == 'never-allows', is: blocker }
  - { when: holdsDrain, is: warning }
  - { is: info }
key: key
message: >-
  `{{ key }}: {{ item }}` allows no eviction
  {{ refusesUnseen ? 'of any pod that it selects'
    : (isSure ? 'of its ' : 'while it is scaled to ') + text(pods) + (pods == 1 ? ' pod' : ' pods') }}{{
  budgetIsOperators ? '; its operator may lift that for a drain' : '' }}
details: { holdsDrain: holdsDrain, nodes: budgetCovers.nodes }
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
    - name: its workload is kept elsewhere
      severity: warning
      objects:
        - &zero { <<: *budget, spec: { maxUnavailable: 0, selector: *selector } }
  pass:
    - { name: the cluster has no pod for it, live: true, objects: [*zero] }
    - { name: the number of its pods is unknown, objects: [*budget] }
    - { name: a drain leaves a DaemonSet alone, objects: [*zero, { <<: *nine, kind: DaemonSet, spec: { template: *template } }] }
    - name: ten replicas leave one to spare
      objects:
        - *budget
        - { apiVersion: apps/v1, kind: Deployment, metadata: { name: web }, spec: { replicas: 10, template: *template } }
    - name: one percent rounds up to one pod
      objects:
        - *nine
        - { apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: { name: web }, spec: { maxUnavailable: 1%, selector: *selector } }
