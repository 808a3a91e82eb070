- id: k8s136
  name: k8s136
  description: Finds what will break on Kubernetes 1.36 in the changed manifests
  # A commit may touch only YAML that is no manifest, and that is no fault.
  entry: k8s136 scan --accept-gap empty:input
  language: node
  files: '(?i)\.(ya?ml|json)$'
  require_serial: true
