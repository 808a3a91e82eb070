# The steps that `k8s136 plan` prints. `{{name}}` is filled in, and a word in capitals is for the
# reader to fill. A provider's entry replaces the keys that it has in `any`.
#
#   context       reads {{cluster}} and {{region}} from the name of the kubeconfig context
#   controlPlane  once for each hop, with {{to}}
#   nodes         once for each wave, with {{nodes}}
#   pool          once for each pool, with {{pool}}, in the wave that holds its last node
maxKubeletSkew: 3

providers:
  any:
    backup:
      - &etcd-backup
        text: Save etcd on a control plane node, and copy the file off that node. These are kubeadm's certificate paths.
        command: |
          sudo etcdctl --endpoints https://127.0.0.1:2379 --cacert /etc/kubernetes/pki/etcd/ca.crt \
            --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key \
            snapshot save etcd-before-upgrade.db
    controlPlane:
      - text: With the tool that installed the cluster, move the API servers to {{to}}, then the other control plane components.
    nodes:
      - text: One node at a time, drain it, upgrade or replace it with {{to}}, and let pods return.
        command: |
          kubectl drain NODE --ignore-daemonsets --delete-emptydir-data
          kubectl uncordon NODE
    rollback:
      - text: Manifest fixes can be reverted at any time before the upgrade.
      - &node-rollback
        text: A node can be replaced by one on the old version, since a kubelet may trail the API server.
      - text: >-
          The control plane cannot be downgraded in place. The way back is to restore the etcd backup
          under the old version, which loses every write made since the backup.

  kubeadm:
    controlPlane:
      - text: "On every node, point the pkgs.k8s.io repository at `core:/stable:/v{{to}}`. Then, on the first control plane node:"
        command: |
          sudo apt-mark unhold kubeadm && sudo apt-get update && sudo apt-get install -y kubeadm='{{to}}.PATCH-*' && sudo apt-mark hold kubeadm
          sudo kubeadm upgrade plan
          sudo kubeadm upgrade apply v{{to}}.PATCH
      - text: "On each other control plane node, install kubeadm the same way, and run:"
        command: sudo kubeadm upgrade node
      - text: "Then upgrade the kubelet of each control plane node in turn:"
        command: |
          kubectl drain NODE --ignore-daemonsets --delete-emptydir-data
          sudo apt-mark unhold kubelet kubectl && sudo apt-get install -y kubelet='{{to}}.PATCH-*' kubectl='{{to}}.PATCH-*' && sudo apt-mark hold kubelet kubectl
          sudo systemctl daemon-reload && sudo systemctl restart kubelet
          kubectl uncordon NODE
    nodes:
      - text: "On each node in turn, with the pkgs.k8s.io repository at `core:/stable:/v{{to}}`:"
        command: |
          sudo apt-mark unhold kubeadm && sudo apt-get update && sudo apt-get install -y kubeadm='{{to}}.PATCH-*' && sudo apt-mark hold kubeadm
          sudo kubeadm upgrade node
          kubectl drain NODE --ignore-daemonsets --delete-emptydir-data
          sudo apt-mark unhold kubelet kubectl && sudo apt-get install -y kubelet='{{to}}.PATCH-*' kubectl='{{to}}.PATCH-*' && sudo apt-mark hold kubelet kubectl
          sudo systemctl daemon-reload && sudo systemctl restart kubelet
          kubectl uncordon NODE

  eks:
    context: '^arn:aws[\w-]*:eks:(?<region>[\w-]+):\d+:cluster/(?<cluster>[\w-]+)$'
    backup: &managed-backup
      - text: >-
          The provider runs etcd, so you cannot take an etcd backup. Back up the cluster's objects and
          volumes with your backup tool, and test a restore.
    controlPlane:
      - text: Read the upgrade insights, and check that the cluster's subnets have five free addresses. Then upgrade.
        command: |
          aws eks list-insights --region {{region}} --cluster-name {{cluster}}
          aws eks update-cluster-version --region {{region}} --name {{cluster}} --kubernetes-version {{to}}
      - text: "EKS add-ons do not follow by themselves. For each one:"
        command: |
          aws eks describe-addon-versions --region {{region}} --kubernetes-version {{to}} --addon-name ADDON
          aws eks update-addon --region {{region}} --cluster-name {{cluster}} --addon-name ADDON --addon-version VERSION
    nodes: &managed-nodes
      - text: >-
          The provider upgrades a pool as a whole. To move only this wave's nodes, first add nodes on
          {{to}} in a new pool, then drain the old ones. `emptyDir` data is lost.
        command: |
          nodes=({{nodes}})
          kubectl cordon -- "${nodes[@]}"
          kubectl drain --ignore-daemonsets --delete-emptydir-data -- "${nodes[@]}"
    pool:
      - text: Finish the node group `{{pool}}`. It fails if a pod cannot be evicted for 15 minutes.
        command: aws eks update-nodegroup-version --region {{region}} --cluster-name {{cluster}} --nodegroup-name {{pool}} --kubernetes-version {{to}}
    rollback:
      - text: EKS can roll the control plane back for 7 days after an upgrade, and not after that.
      - *node-rollback

  gke:
    context: '^gke_[\w.:-]+?_(?<region>[a-z0-9-]+)_(?<cluster>[a-z0-9-]+)$'
    backup: *managed-backup
    controlPlane:
      - text: Check that {{to}} is offered, and upgrade.
        command: |
          gcloud container get-server-config --location {{region}}
          gcloud container clusters upgrade {{cluster}} --location {{region}} --master --cluster-version {{to}}
    nodes: *managed-nodes
    pool:
      - text: Finish the node pool `{{pool}}`.
        command: gcloud container clusters upgrade {{cluster}} --location {{region}} --node-pool {{pool}}
    rollback: &managed-rollback
      - text: Plan as if the control plane cannot be rolled back, unless your provider confirms that this cluster's can.
      - text: Pods can move back to a pool on the old version for as long as you keep that pool.

  aks:
    backup: *managed-backup
    controlPlane:
      - text: Check which patches are offered, and upgrade the control plane alone.
        command: |
          az aks get-upgrades --resource-group GROUP --name {{cluster}} --output table
          az aks upgrade --resource-group GROUP --name {{cluster}} --kubernetes-version {{to}}.PATCH --control-plane-only
    nodes: *managed-nodes
    pool:
      - text: Finish the node pool `{{pool}}`. By default a drain may take 30 minutes.
        command: az aks nodepool upgrade --resource-group GROUP --cluster-name {{cluster}} --name {{pool}} --kubernetes-version {{to}}.PATCH
    rollback: *managed-rollback

  ack: &other-managed
    backup: *managed-backup
    controlPlane:
      - text: Upgrade the control plane to {{to}} in the provider's console.
    nodes: *managed-nodes
    rollback: *managed-rollback
  tke: *other-managed

  k3s:
    backup:
      - text: On a server with embedded etcd, take an etcd backup. With another datastore, back that up. Keep the server token too.
        command: sudo k3s etcd-snapshot save
    controlPlane:
      - text: On each server in turn. Repeat the variables and arguments of the first install, or they are lost.
        command: &k3s-install curl -sfL https://get.k3s.io | INSTALL_K3S_VERSION=v{{to}}.PATCH+k3s1 ORIGINAL_ENV sh -s - ORIGINAL_ARGS
    nodes:
      - text: "On each agent in turn, with the variables and arguments of its first install:"
        command: *k3s-install

  rke2:
    backup:
      - text: On a server, take an etcd backup. Keep the server token too.
        command: sudo rke2 etcd-snapshot save
    controlPlane:
      - text: "On each server in turn:"
        command: |
          curl -sfL https://get.rke2.io | INSTALL_RKE2_VERSION=v{{to}}.PATCH+rke2r1 sh -
          sudo systemctl restart rke2-server
    nodes:
      - text: "On each agent in turn:"
        command: |
          curl -sfL https://get.rke2.io | INSTALL_RKE2_VERSION=v{{to}}.PATCH+rke2r1 INSTALL_RKE2_TYPE=agent sh -
          sudo systemctl restart rke2-agent

  talos:
    backup:
      - text: Take an etcd backup.
        command: talosctl --nodes CONTROL_PLANE_IP etcd snapshot etcd-before-upgrade.db
    controlPlane:
      - text: Kubernetes 1.36 needs Talos 1.13 or 1.14, so upgrade Talos first. Preview, then upgrade.
        command: |
          talosctl --nodes CONTROL_PLANE_IP upgrade-k8s --to {{to}}.PATCH --dry-run
          talosctl --nodes CONTROL_PLANE_IP upgrade-k8s --to {{to}}.PATCH
    nodes:
      - text: '`upgrade-k8s` moves every kubelet as well. Use the waves as the order in which to test the nodes.'

  openshift:
    backup:
      - text: On a control plane node, take an etcd backup.
        command: sudo /usr/local/bin/cluster-backup.sh /home/core/assets/backup
    controlPlane:
      - text: Kubernetes moves only with OpenShift. Choose the release that carries {{to}}.
        command: |
          oc adm upgrade channel stable-X.Y
          oc adm upgrade recommend
          oc adm upgrade --to=X.Y.Z
    nodes:
      - text: OpenShift rolls the nodes itself, by MachineConfigPool. To hold a wave back, put its nodes in a paused pool.

  cluster-api: &cluster-api
    controlPlane:
      - text: In the management cluster, set the control plane's version to v{{to}}.PATCH. Do not run kubeadm on the nodes.
    nodes:
      - text: Set the version of the MachineDeployments that own these nodes to v{{to}}.PATCH.
  eks-anywhere:
    controlPlane:
      - text: Set the Kubernetes version in the cluster's spec to {{to}}, and run the EKS Anywhere upgrade.
    nodes:
      - text: EKS Anywhere replaces the nodes itself. Use the waves as the order in which to test them.

# Nodes that something else replaces, by the report's `managedBy`. They get no pool command.
managedBy:
  karpenter:
    - text: >-
        Karpenter replaces its nodes by drift once their image changes, which can be as soon as the
        control plane moves. To keep to the waves, pin the image or hold the NodePool's disruption budget.
  fargate:
    - text: A Fargate node is upgraded by recreating its pod.

useContext:
  text: Point kubectl at this cluster.
  command: kubectl config use-context -- {{context}}

smokeTests:
  - id: setup
    text: Choose an upgraded node of the wave.
    command: |
      node=NODE
      pin="{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [$node]}]}]}}}"
      kubectl create namespace upgrade-smoke
  - id: pod-start
    text: A pod starts.
    command: |
      kubectl -n upgrade-smoke apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: web}}
      spec:
        affinity: $pin
        tolerations: [{operator: Exists}]
        containers: [{name: web, image: "busybox:stable", command: [sh, -c, "echo ok >/tmp/index.html && httpd -f -p 8080 -h /tmp"]}]
      EOF
      kubectl -n upgrade-smoke wait pod/web --for=condition=Ready --timeout=3m
  - id: volume-mount
    text: A volume of the default StorageClass mounts.
    command: |
      kubectl -n upgrade-smoke apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: volume}
      spec:
        affinity: $pin
        tolerations: [{operator: Exists}]
        restartPolicy: Never
        containers: [{name: write, image: "busybox:stable", command: [touch, /data/ok], volumeMounts: [{name: data, mountPath: /data}]}]
        volumes: [{name: data, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
      EOF
      kubectl -n upgrade-smoke wait pod/volume --for=jsonpath='{.status.phase}'=Succeeded --timeout=5m
  - id: service-traffic
    text: Service traffic and DNS work.
    command: |
      kubectl -n upgrade-smoke expose pod web --port 80 --target-port 8080
      kubectl -n upgrade-smoke apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: client}
      spec:
        affinity: $pin
        tolerations: [{operator: Exists}]
        restartPolicy: OnFailure
        containers: [{name: client, image: "busybox:stable", command: [wget, -qO-, "http://web"]}]
      EOF
      kubectl -n upgrade-smoke wait pod/client --for=jsonpath='{.status.phase}'=Succeeded --timeout=3m
  - id: gpu-allocation
    gpu: true
    text: A GPU is allocated, on a GPU node. Change the resource name if yours are not NVIDIA's.
    command: |
      kubectl -n upgrade-smoke apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: gpu}
      spec:
        affinity: $pin
        tolerations: [{operator: Exists}]
        restartPolicy: Never
        containers: [{name: gpu, image: "busybox:stable", command: [ls, /dev], resources: {limits: {nvidia.com/gpu: 1}}}]
      EOF
      kubectl -n upgrade-smoke wait pod/gpu --for=jsonpath='{.status.phase}'=Succeeded --timeout=5m
  - id: clean-up
    text: Clean up.
    command: kubectl delete namespace upgrade-smoke

# The adoption list starts with these rules.
adoptFirst: [adopt-user-namespaces]
