id: ingress-nginx-annotation
title: An Ingress has annotations that will not migrate from Ingress NGINX
description: >-
  ingress2gateway has no standard Gateway API field for them. Authentication, rate limits, address
  lists, body size and affinity need the next controller's own policies. NGINX snippets have no
  counterpart at all.
remediation: Find each annotation's counterpart in the next controller before moving this route.
manual: The counterpart depends on the controller that comes next.
sources:
  - https://github.com/kubernetes-sigs/ingress2gateway/blob/main/pkg/i2gw/providers/ingressnginx/README.md
match: { kinds: [Ingress] }
forEach: object.metadata.annotations
let:
  table: data.ingressNginx
  left: >-
    item.filter(name, name.startsWith(table.prefix)).map(name, name.replace(table.prefix, ''))
      .filter(name, !(name in table.converted)
        || name in table.exceptValues && text(item[table.prefix + name]).matches(table.exceptValues[name])).sort()
when: size(left) > 0
severity: info
message: ingress2gateway does not convert {{ left.map(name, '`' + name + '`') }}, as of {{ table.asOf }}
details: { annotations: left }
examples:
  fail:
    - message: "`configuration-snippet`, `rewrite-target`"
      objects:
        - apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: web
            annotations:
              nginx.ingress.kubernetes.io/rewrite-target: /$2
              nginx.ingress.kubernetes.io/configuration-snippet: expires 1h;
  pass:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
        annotations: { nginx.ingress.kubernetes.io/rewrite-target: /, nginx.org/server-snippets: expires 1h; }
