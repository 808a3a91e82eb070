import { groupOf, type KubeObject } from '../../kube/object.js';

/** Built-in kinds with no namespace, other than those named `Cluster…`. Removed ones too. */
const CLUSTER_SCOPED = new Set(
  `APIService CertificateSigningRequest ComponentStatus CSIDriver CSINode CustomResourceDefinition
  DeviceClass DeviceTaintRule FlowSchema GatewayClass IngressClass IPAddress MutatingAdmissionPolicy
  MutatingAdmissionPolicyBinding MutatingWebhookConfiguration Namespace Node PersistentVolume
  PodSecurityPolicy PriorityClass PriorityLevelConfiguration ResourceClass ResourceSlice
  RuntimeClass ServiceCIDR StorageClass StorageVersionMigration ValidatingAdmissionPolicy
  ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeAttachment
  VolumeAttributesClass VolumeSnapshotClass VolumeSnapshotContent`.split(/\s+/),
);

/** A custom kind is judged by its name, since a stored manifest does not say. */
export function isClusterScoped({ apiVersion, kind }: KubeObject): boolean {
  const group = groupOf(apiVersion);
  if (/^Cluster[A-Z]/.test(kind)) return !group.endsWith('cluster.x-k8s.io');
  return CLUSTER_SCOPED.has(kind) && (!group.includes('.') || group.endsWith('.k8s.io'));
}
