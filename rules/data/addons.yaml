# The Kubernetes minors that each add-on's project lists. None publishes them as a hard limit.
#
#   images    the last two segments of a repository, since mirrors change the rest
#   labels    with one of these on the pod, the last segment is enough
#   limit     what `max` is: tested, supported, same-minor, client-go (the library it was built with) or none
#   asOf      when the project's page was read
#   releases  newest first. A row with a patch number holds from that patch on
#   versionLabel  the workload's label with the version, where the image tag is another number
- id: ingress-nginx
  name: Ingress NGINX
  images: [ingress-nginx/controller, ingress-nginx/controller-chroot]
  labels: [{ app.kubernetes.io/name: ingress-nginx }]
  retired: true
  limit: tested
  asOf: "2026-03-20"
  source: https://github.com/kubernetes/ingress-nginx/blob/main/README.md
  releases:
    - { version: "1.15", min: "1.31", max: "1.35" }
    - { version: "1.14", min: "1.30", max: "1.34" }
    - { version: "1.13", min: "1.29", max: "1.33" }
    - { version: "1.12", min: "1.28", max: "1.32" }
    - { version: "1.11", min: "1.26", max: "1.30" }
    - { version: "1.10", min: "1.26", max: "1.30" }
- id: cert-manager
  name: cert-manager
  images: [jetstack/cert-manager-controller]
  labels: [{ app.kubernetes.io/name: cert-manager }]
  limit: supported
  asOf: "2026-08-22"
  source: https://cert-manager.io/docs/releases/
  releases:
    - { version: "1.21", min: "1.33", max: "1.36" }
    - { version: "1.20", min: "1.32", max: "1.35" }
    - { version: "1.19", min: "1.31", max: "1.35" }
    - { version: "1.18", min: "1.29", max: "1.33" }
    - { version: "1.17", min: "1.29", max: "1.33" }
    - { version: "1.16", min: "1.25", max: "1.32" }
    - { version: "1.15", min: "1.25", max: "1.32" }
    - { version: "1.14", min: "1.24", max: "1.31" }
- id: istio
  name: Istio
  images: [istio/pilot, istio-release/pilot]
  labels: [{ app: istiod }]
  limit: supported
  asOf: "2026-08-22"
  source: https://istio.io/latest/docs/releases/supported-releases/
  releases:
    - { version: "1.31", min: "1.32", max: "1.36" }
    - { version: "1.30", min: "1.32", max: "1.36" }
    - { version: "1.29", min: "1.31", max: "1.35" }
    - { version: "1.28", min: "1.30", max: "1.34" }
    - { version: "1.27", min: "1.29", max: "1.33" }
    - { version: "1.26", min: "1.29", max: "1.33" }
    - { version: "1.25", min: "1.29", max: "1.32" }
    - { version: "1.24", min: "1.28", max: "1.31" }
- id: cilium
  name: Cilium
  images: [cilium/cilium]
  labels: [{ k8s-app: cilium }]
  limit: tested
  asOf: "2026-11-10"
  source: https://docs.cilium.io/en/stable/network/kubernetes/compatibility/
  releases:
    - { version: "1.20", min: "1.33", max: "1.36" }
    - { version: "1.18", min: "1.30", max: "1.33" }
- id: calico
  name: Calico
  images: [calico/node]
  labels: [{ k8s-app: calico-node }]
  limit: tested
  asOf: "2026-08-21"
  source: https://docs.tigera.io/calico/latest/getting-started/kubernetes/requirements
  releases:
    - { version: "3.32", min: "1.34", max: "1.36" }
    - { version: "3.31", min: "1.32", max: "1.35" }
    - { version: "3.30", min: "1.31", max: "1.35" }
    - { version: "3.29", min: "1.29", max: "1.32" }
- id: karpenter
  name: Karpenter
  images: [karpenter/controller]
  labels: [{ app.kubernetes.io/name: karpenter }]
  limit: supported
  asOf: "2026-08-21"
  source: https://karpenter.sh/docs/upgrading/compatibility/
  releases:
    - { version: "1.14", min: "1.26", max: "1.36" }
    - { version: "1.13", min: "1.26", max: "1.36" }
    - { version: "1.12", min: "1.26", max: "1.35" }
    - { version: "1.11", min: "1.26", max: "1.35" }
    - { version: "1.10", min: "1.26", max: "1.35" }
    - { version: "1.9", min: "1.26", max: "1.35" }
    - { version: "1.8", min: "1.26", max: "1.34" }
    - { version: "1.7", min: "1.26", max: "1.34" }
    - { version: "1.6", min: "1.26", max: "1.34" }
    - { version: "1.5", min: "1.26", max: "1.33" }
    - { version: "1.4", min: "1.25", max: "1.32" }
    - { version: "1.3", min: "1.25", max: "1.32" }
    - { version: "1.2", min: "1.25", max: "1.32" }
    - { version: "1.1", min: "1.25", max: "1.31" }
    - { version: "1.0.5", min: "1.25", max: "1.31" }
    - { version: "1.0", min: "1.25", max: "1.30" }
    - { version: "0.37", min: "1.23", max: "1.30" }
- id: cluster-autoscaler
  name: Cluster Autoscaler
  images: [autoscaling/cluster-autoscaler]
  labels: []
  limit: same-minor
  asOf: "2026-08-22"
  source: https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/README.md
  releases:
    - { version: "1.36", min: "1.36", max: "1.36" }
    - { version: "1.35", min: "1.35", max: "1.35" }
    - { version: "1.34", min: "1.34", max: "1.34" }
    - { version: "1.33", min: "1.33", max: "1.33" }
    - { version: "1.32", min: "1.32", max: "1.32" }
- id: metrics-server
  name: Metrics Server
  images: [metrics-server/metrics-server]
  labels: [{ k8s-app: metrics-server }, { app.kubernetes.io/name: metrics-server }]
  limit: none
  asOf: "2026-08-04"
  source: https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md
  releases:
    - { version: "0.9", min: "1.34" }
    - { version: "0.8", min: "1.31" }
    - { version: "0.7", min: "1.27" }
    - { version: "0.6", min: "1.25" }
    - { version: "0.5", min: "1.8" }
    - { version: "0.4", min: "1.8" }
    - { version: "0.3", min: "1.8", max: "1.21" }
- id: kube-state-metrics
  name: kube-state-metrics
  images: [kube-state-metrics/kube-state-metrics]
  labels: [{ app.kubernetes.io/name: kube-state-metrics }]
  limit: client-go
  asOf: "2026-08-20"
  source: https://github.com/kubernetes/kube-state-metrics/blob/main/README.md
  releases:
    - { version: "2.20", max: "1.36" }
    - { version: "2.19", max: "1.35" }
    - { version: "2.18", max: "1.34" }
    - { version: "2.17", max: "1.33" }
    - { version: "2.16", max: "1.32" }
- id: argo-cd
  name: Argo CD
  images: [argoproj/argocd]
  labels: [{ app.kubernetes.io/part-of: argocd }]
  limit: tested
  asOf: "2026-08-22"
  source: https://github.com/argoproj/argo-cd/blob/master/docs/operator-manual/tested-kubernetes-versions.md
  releases:
    - { version: "3.5", min: "1.33", max: "1.36" }
    - { version: "3.4", min: "1.32", max: "1.35" }
    - { version: "3.3", min: "1.32", max: "1.35" }
    - { version: "3.2", min: "1.31", max: "1.34" }
    - { version: "3.1", min: "1.31", max: "1.34" }
    - { version: "3.0", min: "1.29", max: "1.32" }
    - { version: "2.14", min: "1.28", max: "1.31" }
    - { version: "2.13", min: "1.27", max: "1.30" }
- id: flux
  name: Flux
  images: [fluxcd/source-controller, fluxcd/kustomize-controller, fluxcd/helm-controller]
  labels: [{ app.kubernetes.io/part-of: flux }]
  versionLabel: app.kubernetes.io/version
  limit: supported
  asOf: "2026-07-24"
  source: https://fluxcd.io/blog/
  releases:
    - { version: "2.9", min: "1.34", max: "1.36" }
    - { version: "2.8", min: "1.33", max: "1.35" }
    - { version: "2.7", min: "1.32", max: "1.34" }
    - { version: "2.6", min: "1.31", max: "1.33" }
    - { version: "2.5", min: "1.30", max: "1.32" }
    - { version: "2.4", min: "1.29", max: "1.31" }
    - { version: "2.3", min: "1.28", max: "1.30" }
- id: kyverno
  name: Kyverno
  images: [kyverno/kyverno]
  labels: [{ app.kubernetes.io/part-of: kyverno }]
  limit: tested
  asOf: "2026-08-07"
  source: https://kyverno.io/docs/installation/releases/
  releases:
    - { version: "1.18", min: "1.33", max: "1.35" }
    - { version: "1.17", min: "1.32", max: "1.35" }
    - { version: "1.16", min: "1.31", max: "1.34" }
    - { version: "1.15", min: "1.30", max: "1.33" }
    - { version: "1.14", min: "1.29", max: "1.32" }
    - { version: "1.13", min: "1.28", max: "1.31" }
    - { version: "1.12", min: "1.26", max: "1.29" }
- id: keda
  name: KEDA
  images: [kedacore/keda]
  labels: [{ app: keda-operator }]
  limit: tested
  asOf: "2026-08-20"
  source: https://keda.sh/docs/2.20/operate/cluster/
  releases:
    - { version: "2.21", min: "1.34", max: "1.36" }
    - { version: "2.20", min: "1.33", max: "1.35" }
    - { version: "2.19", min: "1.32", max: "1.34" }
    - { version: "2.18", min: "1.31", max: "1.33" }
    - { version: "2.17", min: "1.30", max: "1.32" }
    - { version: "2.16", min: "1.29", max: "1.31" }
    - { version: "2.15", min: "1.28", max: "1.30" }
    - { version: "2.14", min: "1.27", max: "1.29" }
- id: external-secrets
  name: External Secrets Operator
  images: [external-secrets/external-secrets]
  labels: [{ app.kubernetes.io/name: external-secrets }]
  limit: tested
  asOf: "2026-08-08"
  source: https://github.com/external-secrets/external-secrets/blob/main/docs/introduction/stability-support.md
  releases:
    - { version: "2.9", min: "1.36", max: "1.36" }
    - { version: "2.8", min: "1.35", max: "1.36" }
    - { version: "2.7", min: "1.35", max: "1.35" }
    - { version: "2.6", min: "1.34", max: "1.35" }
    - { version: "2.5", min: "1.34", max: "1.35" }
    - { version: "2.4", min: "1.34", max: "1.35" }
    - { version: "2.3", min: "1.34", max: "1.35" }
    - { version: "2.2", min: "1.34", max: "1.35" }
    - { version: "2.1", min: "1.34", max: "1.35" }
    - { version: "2.0", min: "1.34", max: "1.35" }
    - { version: "1.3", min: "1.34", max: "1.34" }
    - { version: "1.2", min: "1.34", max: "1.34" }
    - { version: "1.1", min: "1.34", max: "1.34" }
    - { version: "1.0", min: "1.34", max: "1.34" }
    - { version: "0.20", min: "1.34", max: "1.34" }
    - { version: "0.19", min: "1.33", max: "1.33" }
    - { version: "0.18", min: "1.33", max: "1.33" }
    - { version: "0.17", min: "1.33", max: "1.33" }
    - { version: "0.16", min: "1.32", max: "1.32" }
    - { version: "0.15", min: "1.32", max: "1.32" }
    - { version: "0.14", min: "1.32", max: "1.32" }
    - { version: "0.13", min: "1.19", max: "1.31" }
    - { version: "0.12", min: "1.19", max: "1.31" }
    - { version: "0.11", min: "1.19", max: "1.31" }
    - { version: "0.10", min: "1.19", max: "1.31" }
    - { version: "0.9", min: "1.19", max: "1.30" }
- id: longhorn
  name: Longhorn
  images: [longhornio/longhorn-manager]
  labels: [{ app: longhorn-manager }]
  limit: tested
  asOf: "2026-08-19"
  source: https://longhorn.io/docs/
  releases:
    - { version: "1.12", min: "1.33", max: "1.36" }
    - { version: "1.11.3", min: "1.34", max: "1.36" }
    - { version: "1.11", min: "1.32", max: "1.35" }
    - { version: "1.10", min: "1.30", max: "1.33" }
    - { version: "1.9", min: "1.30", max: "1.33" }
    - { version: "1.8", min: "1.31", max: "1.33" }
- id: rook
  name: Rook Ceph
  images: [rook/ceph]
  labels: [{ app: rook-ceph-operator }]
  limit: supported
  asOf: "2026-08-21"
  source: https://github.com/rook/rook/blob/master/Documentation/Getting-Started/Prerequisites/prerequisites.md
  releases:
    - { version: "1.20", min: "1.31", max: "1.36" }
    - { version: "1.19", min: "1.30", max: "1.35" }
    - { version: "1.18", min: "1.29", max: "1.34" }
    - { version: "1.17", min: "1.28", max: "1.33" }
    - { version: "1.16", min: "1.27", max: "1.32" }
    - { version: "1.15", min: "1.26", max: "1.31" }
    - { version: "1.14", min: "1.25", max: "1.30" }
- id: velero
  name: Velero
  images: [velero/velero]
  labels: [{ app.kubernetes.io/name: velero }, { component: velero }]
  limit: none
  asOf: "2026-05-20"
  source: https://github.com/vmware-tanzu/velero/blob/main/README.md
  releases:
    - { version: "1.18", min: "1.18" }
    - { version: "1.17", min: "1.18" }
    - { version: "1.16", min: "1.18" }
    - { version: "1.15", min: "1.18" }
    - { version: "1.14", min: "1.18" }
- id: nvidia-gpu-operator
  name: NVIDIA GPU Operator
  images: [nvidia/gpu-operator]
  labels: [{ app: gpu-operator }]
  limit: supported
  asOf: "2026-08-21"
  source: https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/platform-support.html
  releases:
    - { version: "26.7", min: "1.33", max: "1.36" }
    - { version: "26.3.2", min: "1.32", max: "1.36" }
    - { version: "26.3", min: "1.32", max: "1.35" }
    - { version: "25.10.1", min: "1.30", max: "1.35" }
    - { version: "25.10", min: "1.30", max: "1.34" }
    - { version: "25.3.1", min: "1.29", max: "1.33" }
    - { version: "25.3", min: "1.29", max: "1.32" }
- id: envoy-gateway
  name: Envoy Gateway
  images: [envoyproxy/gateway]
  labels: [{ control-plane: envoy-gateway }]
  limit: supported
  asOf: "2026-08-21"
  source: https://gateway.envoyproxy.io/news/releases/matrix/
  releases:
    - { version: "1.9", min: "1.33", max: "1.36" }
    - { version: "1.8", min: "1.32", max: "1.35" }
    - { version: "1.7", min: "1.32", max: "1.35" }
    - { version: "1.6", min: "1.30", max: "1.33" }
    - { version: "1.5", min: "1.30", max: "1.33" }
    - { version: "1.4", min: "1.30", max: "1.33" }
    - { version: "1.3", min: "1.29", max: "1.32" }
    - { version: "1.2", min: "1.28", max: "1.31" }
    - { version: "1.1", min: "1.27", max: "1.30" }
    - { version: "1.0", min: "1.26", max: "1.29" }
- id: kubernetes-dashboard
  name: Kubernetes Dashboard
  images: [kubernetesui/dashboard, kubernetesui/dashboard-api, kubernetesui/dashboard-web]
  labels: [{ k8s-app: kubernetes-dashboard }, { app.kubernetes.io/part-of: kubernetes-dashboard }]
  retired: true
  successor: Headlamp
  limit: none
  asOf: "2026-12-25"
  source: https://kubernetes.io/docs/tasks/access-application-cluster/web-ui-dashboard/
  releases: []
