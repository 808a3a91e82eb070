# The annotations that ingress2gateway turns into standard Gateway API fields. Any other needs work by hand.
# https://github.com/kubernetes-sigs/ingress2gateway/blob/main/pkg/i2gw/providers/ingressnginx/README.md
asOf: "2026-06-02"
prefix: nginx.ingress.kubernetes.io/
converted:
  - canary
  - canary-by-header
  - canary-by-header-value
  - canary-weight
  - canary-weight-total
  - rewrite-target
  - app-root
  - permanent-redirect
  - permanent-redirect-code
  - temporal-redirect
  - temporal-redirect-code
  - ssl-redirect
  - upstream-vhost
  - connection-proxy-header
  - x-forwarded-prefix
  - proxy-connect-timeout
  - proxy-send-timeout
  - proxy-read-timeout
  - backend-protocol
  - use-regex
  - enable-cors
  - cors-allow-origin
  - cors-allow-methods
  - cors-allow-headers
  - cors-expose-headers
  - cors-allow-credentials
  - cors-max-age
  - proxy-ssl-verify
  - proxy-ssl-secret
  - proxy-ssl-name
  - proxy-ssl-server-name
  - ssl-passthrough
# These it does not convert, by a regular expression on the value.
exceptValues:
  rewrite-target: '\$\d'
  backend-protocol: '^(FCGI|fcgi)$'
