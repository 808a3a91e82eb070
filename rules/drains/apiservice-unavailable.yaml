id: apiservice-unavailable
title: An aggregated API is unavailable
description: >-
  Discovery is partial while it is down. Namespaces then hang in `Terminating`, some clients fail,
  and autoscalers that read it stop.
remediation: Bring its server back, or delete the APIService if the add-on is gone.
manual: Only a person knows whether the API is still wanted.
sources:
  - https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/
match: { kinds: [APIService] }
forEach: object.status.conditions
when:
  - has(object.spec.service.name)
  - item.?type.orValue('') == 'Available' && text(item.?status.orValue('')).lowerAscii() != 'true'
severity: warning
message: >-
  is not available from the Service `{{ object.spec.service.?namespace.orValue('') }}/{{ object.spec.service.name }}`{{
  has(item.reason) ? ': `' + item.reason + '`' : '' }}
examples:
  fail:
    - live: true
      message: MissingEndpoints
      objects:
        - &api
          apiVersion: apiregistration.k8s.io/v1
          kind: APIService
          metadata: { name: v1beta1.metrics.k8s.io }
          spec: { service: { namespace: kube-system, name: metrics-server } }
          status: { conditions: [{ type: Available, status: "False", reason: MissingEndpoints }] }
    - { name: the export has no uids, objects: [*api] }
  pass:
    - live: true
      objects: [{ <<: *api, status: { conditions: [{ type: Available, status: "True", reason: Passed }] } }]
