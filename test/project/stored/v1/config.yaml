version: 1
rules: [rules]
only: [gitrepo-volume, service-external-ips, latest-tag]
failOn: warning
baseline: report.json
waivers:
  - { rule: service-external-ips, namespace: shop, reason: Moves to a load balancer }
