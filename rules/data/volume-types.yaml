# In-tree volume types, by their field in a pod spec or PersistentVolume. The API accepts them all.
# A new type also goes into the `forEach` of its rule in rules/storage/.
removed:
  cephfs: { since: "1.31" }
  rbd: { since: "1.31", provisioner: kubernetes.io/rbd }
  glusterfs: { since: "1.26", provisioner: kubernetes.io/glusterfs }
  flocker: { since: "1.25", provisioner: kubernetes.io/flocker }
  quobyte: { since: "1.25", provisioner: kubernetes.io/quobyte }
  storageos: { since: "1.25", provisioner: kubernetes.io/storageos }
  scaleIO: { since: "1.22", provisioner: kubernetes.io/scaleio }
  photonPersistentDisk: { since: "1.16", provisioner: kubernetes.io/photon-pd }
migrated:
  awsElasticBlockStore: { provisioner: kubernetes.io/aws-ebs, driver: ebs.csi.aws.com }
  azureDisk: { provisioner: kubernetes.io/azure-disk, driver: disk.csi.azure.com }
  azureFile: { provisioner: kubernetes.io/azure-file, driver: file.csi.azure.com }
  cinder: { provisioner: kubernetes.io/cinder, driver: cinder.csi.openstack.org }
  gcePersistentDisk: { provisioner: kubernetes.io/gce-pd, driver: pd.csi.storage.gke.io }
  portworxVolume: { provisioner: kubernetes.io/portworx-volume, driver: pxd.portworx.com }
  vsphereVolume: { provisioner: kubernetes.io/vsphere-volume, driver: csi.vsphere.vmware.com }
# The first runtime versions that mount an image volume, and one with `subPath`.
imageVolumes:
  containerd: { mount: "2.1", subPath: "2.2" }
  cri-o: { mount: "1.31", subPath: "1.33" }
