# One object for each change of shape or default. migrations.test.ts looks them up by name.
apiVersion: extensions/v1beta1
kind: Deployment
metadata: { name: extensions-deployment }
spec:
  rollbackTo: { revision: 1 }
  template:
    metadata:
      labels: { app: web }
    spec:
      securityContext: { runAsNonRoot: true, fsGroup: 2000 }
      containers:
        - name: app
          image: example.com/app:1
          resources: { limits: { cpu: 500m, memory: 128Mi, example.com/gpu: 1 } }
          volumeMounts: [{ name: site, mountPath: /site }]
      volumes:
        - name: site
          gitRepo: { repository: 'https://git.example.com/site.git', revision: '1234567' }
---
apiVersion: apps/v1beta1
kind: Deployment
metadata: { name: apps-deployment }
spec:
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: app, image: 'example.com/app:1' }] }
---
apiVersion: extensions/v1beta1
kind: DaemonSet
metadata: { name: daemon-set }
spec:
  templateGeneration: 2
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: app, image: 'example.com/app:1' }] }
---
apiVersion: apps/v1beta1
kind: StatefulSet
metadata: { name: stateful-set }
spec:
  serviceName: web
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: app, image: 'example.com/app:1' }] }
---
apiVersion: apps/v1beta2
kind: ReplicaSet
metadata: { name: replica-set }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web, tier: front } }
    spec: { containers: [{ name: app, image: 'example.com/app:1' }] }
---
apiVersion: batch/v1beta1
kind: CronJob
metadata: { name: cron-job }
spec:
  schedule: '@daily'
  jobTemplate:
    spec:
      template:
        spec: { restartPolicy: Never, containers: [{ name: app, image: 'example.com/app:1' }] }
---
apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata: { name: autoscaler }
spec:
  scaleTargetRef: { apiVersion: extensions/v1beta1, kind: Deployment, name: web }
  maxReplicas: 5
  metrics:
    - type: Resource
      resource:
        name: cpu
        targetAverageUtilization: 60
    - type: ContainerResource
      containerResource: { name: memory, container: app, targetAverageValue: 1Gi }
    - type: Pods
      pods: { metricName: sessions, selector: { matchLabels: { a: b } }, targetAverageValue: 1k }
    - type: Object
      object:
        target: { apiVersion: v1, kind: Service, name: web }
        metricName: requests
        targetValue: 2k
    - type: External
      external: { metricName: queue, metricSelector: { matchLabels: { a: b } }, targetValue: 30 }
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: { name: empty-selector }
spec:
  minAvailable: 1
  selector: { matchLabels: {} }
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata: { name: ingress }
spec:
  backend:
    serviceName: fallback
    servicePort: http
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: 80
          - { path: /api, pathType: Exact, backend: { serviceName: api, servicePort: 8080 } }
          - backend: { resource: { apiGroup: example.com, kind: Bucket, name: assets } }
---
apiVersion: extensions/v1beta1
kind: NetworkPolicy
metadata: { name: network-policy }
spec: { podSelector: {} }
---
apiVersion: discovery.k8s.io/v1beta1
kind: EndpointSlice
metadata: { name: endpoint-slice }
addressType: IPv4
endpoints:
  - addresses: [10.0.0.1]
    topology: { kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-a }
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  names: { kind: Widget, plural: widgets }
  version: v1
  subresources: { status: {} }
  additionalPrinterColumns: [{ name: Size, type: integer, JSONPath: .spec.size }]
  validation:
    openAPIV3Schema:
      properties:
        spec:
          type: object
          properties:
            size: { type: integer }
            port: { anyOf: [{ type: string }, { type: integer }] }
            parts: { type: array, items: { properties: { name: { type: string } } } }
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata: { name: gadgets.example.com }
spec:
  group: example.com
  names: { kind: Gadget, plural: gadgets }
  preserveUnknownFields: false
  versions:
    - { name: v1, served: true, storage: true }
    - { name: v2, served: true, storage: false }
  validation:
    openAPIV3Schema: { type: object }
  conversion:
    strategy: Webhook
    webhookClientConfig: { url: 'https://convert.example.com' }
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: ValidatingWebhookConfiguration
metadata: { name: webhook }
webhooks:
  - name: check.example.com
    sideEffects: None
    clientConfig: { url: 'https://check.example.com' }
---
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: policy-binding }
spec: { policyName: limits, validationActions: [Deny], paramRef: { name: limits } }
---
apiVersion: rbac.authorization.k8s.io/v1alpha1
kind: RoleBinding
metadata: { name: role-binding }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
subjects: [{ apiVersion: rbac.authorization.k8s.io/v1alpha1, kind: Group, name: readers }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta2
kind: PriorityLevelConfiguration
metadata: { name: priority-level }
spec:
  type: Limited
  limited: { assuredConcurrencyShares: 0, limitResponse: { type: Reject } }
---
apiVersion: node.k8s.io/v1alpha1
kind: RuntimeClass
metadata: { name: runtime-class }
spec:
  runtimeHandler: runsc
---
apiVersion: scheduling.k8s.io/v1beta1
kind: PriorityClass
metadata: { name: priority-class }
value: 10
---
apiVersion: storage.k8s.io/v1beta1
kind: StorageClass
metadata: { name: storage-class }
provisioner: csi.example.com
---
apiVersion: resource.k8s.io/v1alpha3
kind: ResourceClaimTemplate
metadata: { name: claim-template }
spec:
  spec:
    devices:
      requests:
        - name: gpu
          deviceClassName: gpu.example.com
          count: 2
