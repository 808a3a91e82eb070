# Operators that keep a budget at zero on purpose, and lift it when a node drains.
selfLiftingBudgets:
  names: '^(instance-manager-|rook-ceph-)'
  labels: [cnpg.io/cluster, strimzi.io/cluster, longhorn.io/component]
# How long a provider waits for a node to drain, by default.
timeLimits:
  eks: { seconds: 900, then: a managed node group's update fails }
  aks: { seconds: 1800, then: the node pool's upgrade fails }
  gke: { seconds: 3600, then: the pod is evicted anyway }
# The API server stops calling webhooks for these in 1.37.
reviewResources:
  authentication.k8s.io: [tokenreviews, selfsubjectreviews]
  authorization.k8s.io: [subjectaccessreviews, selfsubjectaccessreviews, localsubjectaccessreviews, selfsubjectrulesreviews]
