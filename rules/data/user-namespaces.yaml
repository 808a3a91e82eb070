# What a node needs to run a pod with `hostUsers: false`.
# https://kubernetes.io/docs/concepts/workloads/pods/user-namespaces/
kernel: "6.3"
runtimes: { containerd: "2.0", cri-o: "1.25" }
unsupportedRuntimes: [docker]
# OpenShift offers the feature from this build of RHEL 9's 5.14 kernel.
firstRhel9Build: 427
# These ship `user.max_user_namespaces=0`, and no Node field shows the sysctl.
offByDefault: '^(Bottlerocket|Talos)'
highestId: 65535
nfsDrivers: [nfs.csi.k8s.io, efs.csi.aws.com, filestore.csi.storage.gke.io]
