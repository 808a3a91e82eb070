# Names that articles about 1.36 give and that Kubernetes does not have, each with its real form.

metrics:
  - { name: apiserver_request_latency_seconds, real: apiserver_request_duration_seconds }
  - { name: kubelet_runtime_exec_operations_total, real: kubelet_runtime_operations_total }
queries:
  - name: condition="UserNamespacesSupport"
    pattern: 'condition\s*=~?\s*.UserNamespacesSupport\b'
    real: status.runtimeHandlers[].features.userNamespaces

# In the form of data/flags.yaml.
flags:
  kube-apiserver:
    - { name: --enable-streaming-lists, real: lists are streamed by default from 1.33 }
    - { name: --service-account-signing-enabled, real: "an external signer is set with `--service-account-signing-endpoint`" }
    - name: --service-account-signing-key-file
      value: '.*\.json'
      real: "it takes a PEM key, and a KMS is reached through `--service-account-signing-endpoint`"

# By API group and kind.
kinds:
  batch/PodGroup: "PodGroup is alpha in `scheduling.k8s.io`, and pods join it by `spec.schedulingGroup.podGroupName`"
  resources.x-k8s.io/ResourcePool: "DRA drivers publish their devices as `resource.k8s.io/v1` ResourceSlice"

commands:
  - { pattern: 'kubeadm upgrade node\b[^\n;|&]*--to-version', name: kubeadm upgrade node --to-version, real: it takes the version from the cluster }
  - { pattern: 'kubectl version\b[^\n;|&]*--short', name: kubectl version --short, real: the short form is the default }
  - { pattern: '--subresource[= ]resizepod', name: --subresource=resizepod, real: "the subresource is `resize`" }
  - { pattern: 'promtool update rules', name: promtool update rules, real: "edit the rules, and check them with `promtool check rules`" }
