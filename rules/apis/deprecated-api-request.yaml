id: deprecated-api-request
title: A client calls an API version that is going
description: >-
  The API server's metric `apiserver_requested_deprecated_apis` lists what was called since it started,
  without the caller or the time. Each API server has its own list and a scan reaches one, so an
  empty list proves nothing. APIs with no planned removal are left out: Kubernetes itself calls them.
remediation: >-
  Find the caller in the audit log by the annotation `k8s.io/removed-release`, and update it. The
  finding stays until the API server restarts.
advice:
  eks: Find the caller with `aws eks list-insights` and `aws eks describe-insight`, and update it. The finding stays until the API server restarts.
  gke: Find the caller in the cluster's deprecation insights, and update it. GKE pauses automatic upgrades meanwhile.
  aks: Find the caller in the audit log, and update it. AKS refuses an upgrade for 12 hours after such a write.
  openshift: Find the caller with `oc get apirequestcounts`, and update it. The finding stays until the API server restarts.
manual: The caller is a program, not a manifest.
sources:
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/#locate-use-of-deprecated-apis
match: { kinds: [DeprecatedAPIRequest] }
let:
  version: "object.group == '' ? object.version : object.group + '/' + object.version"
  resource: "object.resource + (object.subresource == '' ? '' : '/' + object.subresource)"
  life: >-
    firstOf(entriesAt(data.apiLifecycle.apis, [version])
      .filter(kind, object.resource.matches('^' + kind.key.lowerAscii().find('.*[^y]') + '(s|es|ies|ys)?$'))
      .map(kind, kind.value), {})
  # The server only knows the plan of its own day, so the table has the last word.
  end: life.?removedIn.orValue(life.?scheduledFor.orValue(object.removedRelease))
when: isVersion(end)
severity:
  - { when: "!atLeast(target, end)", is: info }
  - { when: has(life.removedIn), is: blocker }
  - { is: warning }
since: end
key: '[version, resource]'
message: >-
  a client has called `{{ version }}` {{ resource }}, which is
  {{ has(life.removedIn) ? 'not served from' : 'planned to go in' }}
  {{ end }}{{ has(life.replacement) ? '; use `' + life.replacement + '`' : '' }}
details: { apiVersion: version, resource: resource }
examples:
  fail:
    - severity: blocker
      target: "1.37"
      message: use `networking.k8s.io/v1`
      objects:
        - &cidrs { apiVersion: k8s136/v1, kind: DeprecatedAPIRequest, group: networking.k8s.io, version: v1beta1, resource: servicecidrs, subresource: "", removedRelease: "1.37" }
    - { severity: info, objects: [*cidrs] }
    - name: only the server's plan is known
      severity: warning
      objects:
        - { apiVersion: k8s136/v1, kind: DeprecatedAPIRequest, group: example.k8s.io, version: v1beta1, resource: things, subresource: status, removedRelease: "1.36" }
  pass:
    - name: no removal is planned
      objects:
        - { apiVersion: k8s136/v1, kind: DeprecatedAPIRequest, group: "", version: v1, resource: endpoints, subresource: "", removedRelease: "" }
