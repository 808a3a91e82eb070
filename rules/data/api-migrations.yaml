# How `k8s136 fix` moves an object to a newer API version. A move that is not listed is left alone.
# https://kubernetes.io/docs/reference/using-api/deprecation-guide/
# Old defaults are those of pkg/apis/GROUP/VERSION/defaults.go in kubernetes/kubernetes.
#
# Every entry that matches the kind and the old version applies. Its steps run in this order:
#   manual    why a person must make the move
#   move      old path: new path
#   remove    paths that the new version lacks
#   defaults  path: the old default, written where the field is unset. `[]` is every list item
#   convert   a change of shape, by its name in src/fix/migrations/
migrations:
  - kinds: [Deployment, DaemonSet, ReplicaSet, StatefulSet]
    from: [extensions/v1beta1, apps/v1beta1]
    to: apps/v1
    convert: template-labels
  - kinds: [Deployment, DaemonSet, ReplicaSet, StatefulSet]
    from: [extensions/v1beta1, apps/v1beta1, apps/v1beta2]
    to: apps/v1
    convert: workload-selector
  - kinds: [Deployment]
    from: [extensions/v1beta1]
    to: apps/v1
    remove: [spec.rollbackTo]
    # The largest int32 means "keep every revision" and "no deadline".
    defaults: { spec.revisionHistoryLimit: 2147483647, spec.progressDeadlineSeconds: 2147483647 }
    convert: roll-one-pod-at-a-time
  - kinds: [Deployment]
    from: [apps/v1beta1]
    to: apps/v1
    remove: [spec.rollbackTo]
    defaults: { spec.revisionHistoryLimit: 2 }
  - kinds: [DaemonSet]
    from: [extensions/v1beta1]
    to: apps/v1
    remove: [spec.templateGeneration]
    convert: update-on-delete
  - kinds: [StatefulSet]
    from: [apps/v1beta1]
    to: apps/v1
    convert: update-on-delete
  - kinds: [ControllerRevision]
    from: [apps/v1beta1, apps/v1beta2]
    to: apps/v1

  - kinds: [CronJob]
    from: [batch/v1beta1]
    to: batch/v1
  - kinds: [CronJob]
    from: [batch/v2alpha1]
    to: batch/v1
    defaults:
      spec.successfulJobsHistoryLimit: 2147483647
      spec.failedJobsHistoryLimit: 2147483647

  - kinds: [HorizontalPodAutoscaler]
    from: [autoscaling/v2beta1]
    to: autoscaling/v2
    remove: [status.currentMetrics]
    convert: autoscaler-metrics
  - kinds: [HorizontalPodAutoscaler]
    from: [autoscaling/v2beta1, autoscaling/v2beta2]
    to: autoscaling/v2
    convert: scale-target
  - kinds: [PodDisruptionBudget]
    from: [policy/v1beta1]
    to: policy/v1
    convert: budget-selector

  - kinds: [Ingress]
    from: [extensions/v1beta1, networking.k8s.io/v1beta1]
    to: networking.k8s.io/v1
    move: { spec.backend: spec.defaultBackend }
    defaults: { 'spec.rules[].http.paths[].pathType': ImplementationSpecific }
    convert: ingress-backends
  - kinds: [IngressClass, IPAddress, ServiceCIDR]
    from: [networking.k8s.io/v1beta1]
    to: networking.k8s.io/v1
  - kinds: [ServiceCIDR]
    from: [networking.k8s.io/v1alpha1]
    to: networking.k8s.io/v1
  - kinds: [NetworkPolicy]
    from: [extensions/v1beta1]
    to: networking.k8s.io/v1
  - kinds: [EndpointSlice]
    from: [discovery.k8s.io/v1beta1]
    to: discovery.k8s.io/v1
    convert: endpoint-topology

  - kinds: [CustomResourceDefinition]
    from: [apiextensions.k8s.io/v1beta1]
    to: apiextensions.k8s.io/v1
    defaults: { spec.scope: Namespaced }
    convert: custom-resource-versions
  - kinds: [APIService]
    from: [apiregistration.k8s.io/v1beta1]
    to: apiregistration.k8s.io/v1
  - kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
    from: [admissionregistration.k8s.io/v1beta1]
    to: admissionregistration.k8s.io/v1
    defaults:
      webhooks[].failurePolicy: Ignore
      webhooks[].matchPolicy: Exact
      webhooks[].timeoutSeconds: 30
      webhooks[].admissionReviewVersions: [v1beta1]
    convert: webhook-requirements
  - kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding]
    from: [admissionregistration.k8s.io/v1alpha1, admissionregistration.k8s.io/v1beta1]
    to: admissionregistration.k8s.io/v1
  - kinds: [ValidatingAdmissionPolicyBinding]
    from: [admissionregistration.k8s.io/v1alpha1]
    to: admissionregistration.k8s.io/v1
    convert: missing-parameter-action

  - kinds: [Role, RoleBinding, ClusterRole, ClusterRoleBinding]
    from: [rbac.authorization.k8s.io/v1alpha1, rbac.authorization.k8s.io/v1beta1]
    to: rbac.authorization.k8s.io/v1
  - kinds: [RoleBinding, ClusterRoleBinding]
    from: [rbac.authorization.k8s.io/v1alpha1]
    to: rbac.authorization.k8s.io/v1
    remove: ['subjects[].apiVersion']
    convert: every-user-subject
  - kinds: [TokenReview, SelfSubjectReview]
    from: [authentication.k8s.io/v1alpha1, authentication.k8s.io/v1beta1]
    to: authentication.k8s.io/v1
  - kinds: [SubjectAccessReview, LocalSubjectAccessReview]
    from: [authorization.k8s.io/v1beta1]
    to: authorization.k8s.io/v1
    move: { spec.group: spec.groups }
  - kinds: [SelfSubjectAccessReview, SelfSubjectRulesReview]
    from: [authorization.k8s.io/v1beta1]
    to: authorization.k8s.io/v1
  - kinds: [CertificateSigningRequest]
    from: [certificates.k8s.io/v1beta1]
    to: certificates.k8s.io/v1
    defaults: { spec.usages: [digital signature, key encipherment] }
    convert: certificate-signer
  - kinds: [ClusterTrustBundle]
    from: [certificates.k8s.io/v1alpha1]
    to: certificates.k8s.io/v1beta1

  - kinds: [FlowSchema, PriorityLevelConfiguration]
    from:
      - flowcontrol.apiserver.k8s.io/v1alpha1
      - flowcontrol.apiserver.k8s.io/v1beta1
      - flowcontrol.apiserver.k8s.io/v1beta2
      - flowcontrol.apiserver.k8s.io/v1beta3
    to: flowcontrol.apiserver.k8s.io/v1
    move: { spec.limited.assuredConcurrencyShares: spec.limited.nominalConcurrencyShares }
    convert: zero-concurrency-shares
  - kinds: [Lease]
    from: [coordination.k8s.io/v1beta1]
    to: coordination.k8s.io/v1
  - kinds: [PriorityClass]
    from: [scheduling.k8s.io/v1alpha1, scheduling.k8s.io/v1beta1]
    to: scheduling.k8s.io/v1
  - kinds: [RuntimeClass]
    from: [node.k8s.io/v1beta1]
    to: node.k8s.io/v1
  - kinds: [RuntimeClass]
    from: [node.k8s.io/v1alpha1]
    to: node.k8s.io/v1
    move: { spec.runtimeHandler: handler, spec.overhead: overhead, spec.scheduling: scheduling }
    remove: [spec]
  - kinds:
      - CSIDriver
      - CSINode
      - CSIStorageCapacity
      - StorageClass
      - VolumeAttachment
      - VolumeAttributesClass
    from: [storage.k8s.io/v1alpha1, storage.k8s.io/v1beta1]
    to: storage.k8s.io/v1

  - kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice]
    from: [resource.k8s.io/v1beta2]
    to: resource.k8s.io/v1
  - kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate]
    from: [resource.k8s.io/v1alpha3, resource.k8s.io/v1beta1]
    to: resource.k8s.io/v1
    convert: exact-device-requests

  - kinds: [Event]
    from: [events.k8s.io/v1beta1]
    to: events.k8s.io/v1
    manual: A new Event needs an action, a reason and its reporter, which only its writer knows.
