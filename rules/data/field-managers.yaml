# Names in `managedFields`.

# These are upgraded with the cluster, so the versions that they once used say nothing.
controlPlane:
  - api-priority-and-fairness-config-consumer-v1
  - api-priority-and-fairness-config-producer-v1
  - before-first-apply
  - clusterrole-aggregation-controller
  - k3s
  - kube-apiserver
  - kube-controller-manager
  - kube-scheduler
  - kubeadm
  - kubelet
# These change a field by hand, and leave the object's manifest as it was.
byHand:
  - kubectl-annotate
  - kubectl-edit
  - kubectl-label
  - kubectl-patch
  - kubectl-rollout
  - kubectl-set
