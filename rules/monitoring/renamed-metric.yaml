id: renamed-metric
title: A query uses a metric that was renamed
description: >-
  The old name and the new one are never exported together, so an alert on the old name goes silent
  at the upgrade, and one on the new name is silent until then.
remediation: >-
  Query `new or old` until every cluster is upgraded, then drop the old name. `k8s136 fix` writes both.
sources:
  - https://github.com/kubernetes/kubernetes/pull/136399
  - https://github.com/kubernetes/kubernetes/pull/136483
let:
  renames: data.metrics.changes.filter(m, m.change == 'renamed' && atLeast(target, m['in']))
when: type(item) == string
# `fix --plain-rename` requires `new-metric-names`, to find the queries that read both.
rows: >-
  renames.filter(m, queriesMetric(item, m.name)
    && ('new-metric-names' in require || !queriesMetric(item, m.replacement)))
severity: warning
since: row['in']
key: '[row.name, parent.?alert.orValue(parent.?record.orValue(item))]'
message: >-
  {{ has(parent.alert) ? 'alert `' + text(parent.alert) + '`' : has(parent.record) ? 'rule `' + text(parent.record) + '`' : 'a query' }}
  reads `{{ row.name }}`, which is `{{ row.replacement }}` from {{ row['in'] }}
details: { from: row.name, to: row.replacement }
fix: { name: rename-metric, when: 'size(renames.filter(m, m.replacement == row.replacement)) == 1' }
manual: Two components' metrics now share the new name. Tell them apart by a label such as `job`.
checks:
  - match: { kinds: [PrometheusRule, VMRule] }
    forEach: object.spec.groups.rules.expr
  - match: { kinds: [RuleFile] }
    forEach: object.groups.rules.expr
  - match: { kinds: [Dashboard] }
    forEach: object.**.{expr,query}
examples:
  fail:
    - apiVersion: monitoring.coreos.com/v1
      kind: PrometheusRule
      metadata: { name: storage }
      spec:
        groups:
          - name: storage
            rules:
              - { alert: VolumeErrors, expr: "rate(volume_operation_total_errors[5m]) > 0" }
    - name: a dashboard with variables, and the name as a matcher
      objects:
        - apiVersion: k8s136/v1
          kind: Dashboard
          panels:
            - targets: [{ expr: 'rate({__name__="etcd_bookmark_counts", job="$job"}[$__rate_interval])' }]
  pass:
    - name: both names, a longer name, and a label value
      objects:
        - apiVersion: k8s136/v1
          kind: RuleFile
          groups:
            - name: storage
              rules:
                - { record: a, expr: volume_operation_errors_total or volume_operation_total_errors }
                - { record: b, expr: "cluster:volume_operation_total_errors:rate5m" }
                - { record: c, expr: 'up{job="etcd_bookmark_counts"}' }
