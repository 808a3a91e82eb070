id: support-dates
title: When support ends for the cluster's release and the target
description: >-
  A release past its end gets no security fixes from upstream. Providers keep their own dates, and
  most sell about a year more.
remediation: Finish the upgrade before support for the current release ends.
manual: The cure is the upgrade itself.
sources:
  - https://kubernetes.io/releases/
  - https://endoflife.date/kubernetes
match: { kinds: [Cluster] }
let:
  minors: "[minorOf(from), target].distinct()"
  tables: >-
    [{'who': 'upstream support', 'ends': data.supportDates.upstream}]
    + (provider.id in data.supportDates.providers
      ? [{'who': 'standard support on ' + provider.name, 'ends': data.supportDates.providers[provider.id]}] : [])
  oldest: data.supportDates.upstream.map(minor, minor).sort()[0]
  lines: >-
    tables.filter(table, minors.exists(minor, minor in table.ends)).map(table, text(table.who) + ' ' + minors
      .filter(minor, minor in table.ends || !atLeast(minor, oldest))
      .map(minor, !(minor in table.ends) ? 'for ' + text(minor) + ' has ended'
        : cel.bind(end, text(table.ends[minor]), 'for ' + text(minor)
          + (end < today.substring(0, size(end)) ? ' ended ' : ' ends ') + (size(end) == 7 ? 'in ' : 'on ') + end))
      .join(', and '))
when: from != '' && atLeast(target, from)
severity: info
message: "{{ lines.join('; ') }}"
examples:
  fail:
    - today: "2026-12-25"
      message: on Amazon EKS for 1.34 ended on 2026-12-02, and for 1.36 ends on 2027-08-02
      objects: [{ apiVersion: k8s136/v1, kind: Cluster, gitVersion: v1.34.2-eks-473151a, groups: [] }]
  pass:
    - name: the cluster is past the target
      objects: [{ apiVersion: k8s136/v1, kind: Cluster, gitVersion: v1.37.1, groups: [] }]
