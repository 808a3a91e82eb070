# Signs of a node's cgroup version. No Node field gives it.

# The kubelet refuses cgroup v1 by default from this release.
refusedFrom: "1.35"
# runc cannot use v2 on an older kernel.
oldestV2Kernel: "4.15"
# Labels whose value is `v1` or `v2`.
labels: [node.alibabacloud.com/cgroup-version]
# `osImage` of the systems that boot with v1 unless told otherwise.
v1ByDefault:
  - '^Ubuntu (1\d\.|20\.|21\.04)'
  - '^Debian GNU/Linux ([89]|10)\b'
  - '^(Red Hat Enterprise Linux( Server)?|CentOS( Linux| Stream)?|Rocky Linux|AlmaLinux|Oracle Linux Server) [78]\b'
  - '^Fedora( Linux)? ([12]\d|30)\b'
  - '^Amazon Linux 2$'
  - '^Bottlerocket .*k8s-1\.(1\d|2[0-5])\b'
  - '^(SUSE Linux Enterprise Server (12|15( SP[1-5])?$)|openSUSE Leap 15\.[0-5]\b)'
  - '^Flatcar Container Linux by Kinvolk (1\d{3}|2[0-8]\d\d|29[0-5]\d)\.'
  - '^Alibaba Cloud Linux (\(Aliyun Linux\) )?[23]\b'
  - '^TencentOS Server [23]\b'
# These ship `failCgroupV1: false`.
optedOutByDefault: ^Bottlerocket
# Their nodes are containers, so `osImage` says nothing of the host's cgroups.
nodesInContainers: [kind, minikube]
