apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - account.yaml
  - role.yaml
  - cronjob.yaml
# No image is published. Build the Dockerfile, push the result, and name it here:
#   kustomize edit set image k8s136=YOUR_IMAGE
