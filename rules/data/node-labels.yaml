# The labels that name a node's pool and zone, in order of preference.
pool:
  - eks.amazonaws.com/nodegroup
  - alpha.eksctl.io/nodegroup-name
  - cloud.google.com/gke-nodepool
  - kubernetes.azure.com/agentpool
  - agentpool
  - karpenter.sh/nodepool
  - doks.digitalocean.com/node-pool
  - kops.k8s.io/instancegroup
zone:
  - topology.kubernetes.io/zone
  - failure-domain.beta.kubernetes.io/zone
controlPlane:
  - node-role.kubernetes.io/control-plane
  - node-role.kubernetes.io/master
# Extended resources that count as GPUs.
gpuResources: '^(nvidia\.com/(gpu|mig-).*|amd\.com/gpu|gpu\.intel\.com/(i915|xe))$'
