- id: k8s136
  name: k8s136
  description: Finds what will break on Kubernetes 1.36 in the changed manifests
  # A commit may touch only YAML that is no manifest, or a kustomization without its resources.
  entry: src/cli/pre-commit.sh scan --accept-gap=empty:* --accept-gap=unrendered:kustomize-resources
  language: script
  files: '(?i)\.(ya?ml|json)$'
  require_serial: true
