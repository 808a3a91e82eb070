apiVersion: batch/v1
kind: CronJob
metadata:
  name: k8s136
  namespace: k8s136
spec:
  schedule: "17 4 * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 3600
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        app.kubernetes.io/name: k8s136
    spec:
      backoffLimit: 1
      activeDeadlineSeconds: 1800
      template:
        metadata:
          labels:
            app.kubernetes.io/name: k8s136
        spec:
          serviceAccountName: k8s136
          automountServiceAccountToken: true
          enableServiceLinks: false
          restartPolicy: Never
          nodeSelector:
            kubernetes.io/os: linux
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: scan
              image: k8s136:0.1.0
              # The report is the pod's log, and holds the verdict. The Job fails only if the scan
              # could not run.
              args: [scan, --output=json, --fail-on=never, --allow-incomplete]
              resources:
                requests:
                  cpu: 100m
                  memory: 256Mi
                limits:
                  memory: 1Gi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
