apiVersion: v1
kind: Namespace
metadata:
  name: k8s136
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: k8s136
  namespace: k8s136
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: k8s136
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: k8s136
subjects:
  - kind: ServiceAccount
    name: k8s136
    namespace: k8s136
