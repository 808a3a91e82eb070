# The kinds that rules can name. A live scan lists only those that its rules read.
# Add your own in data/kinds.yaml of a --rules folder.
#
#   podSpec       where its pod specs are, or `search` to look for them
#   formerGroups  groups that served the same objects earlier
#   list: false   cannot be listed, or is written only by machines
#   optional      it runs nothing by itself and no built-in role may read it, so a refusal is no gap
#   document      a config file, not an API object; heldBy names the kinds that embed it

# Workloads
- { kind: Pod, resource: pods, podSpec: [spec] }
- { kind: PodTemplate, resource: podtemplates, optional: true, podSpec: [template.spec] }
- { kind: ReplicationController, resource: replicationcontrollers, podSpec: [spec.template.spec] }
- { group: apps, kind: Deployment, resource: deployments, podSpec: [spec.template.spec], formerGroups: [extensions] }
- { group: apps, kind: DaemonSet, resource: daemonsets, podSpec: [spec.template.spec], formerGroups: [extensions] }
- { group: apps, kind: ReplicaSet, resource: replicasets, podSpec: [spec.template.spec], formerGroups: [extensions] }
- { group: apps, kind: StatefulSet, resource: statefulsets, podSpec: [spec.template.spec] }
- { group: batch, kind: Job, resource: jobs, podSpec: [spec.template.spec] }
- { group: batch, kind: CronJob, resource: cronjobs, podSpec: [spec.jobTemplate.spec.template.spec] }

# Other built-in kinds
- { kind: ComponentStatus, clusterScoped: true, list: false }
- { kind: ConfigMap, resource: configmaps }
- { kind: Endpoints, resource: endpoints }
- { kind: Event, resource: events, list: false }
- { kind: LimitRange, resource: limitranges }
- { kind: Namespace, resource: namespaces, clusterScoped: true }
- { kind: Node, resource: nodes, clusterScoped: true }
- { kind: PersistentVolume, resource: persistentvolumes, clusterScoped: true }
- { kind: PersistentVolumeClaim, resource: persistentvolumeclaims }
- { kind: ResourceQuota, resource: resourcequotas }
- { kind: Secret, resource: secrets }
- { kind: Service, resource: services }
- { kind: ServiceAccount, resource: serviceaccounts }
- { group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicy, resource: mutatingadmissionpolicies, clusterScoped: true }
- { group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicyBinding, resource: mutatingadmissionpolicybindings, clusterScoped: true }
- { group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration, resource: mutatingwebhookconfigurations, clusterScoped: true }
- { group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicy, resource: validatingadmissionpolicies, clusterScoped: true }
- { group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicyBinding, resource: validatingadmissionpolicybindings, clusterScoped: true }
- { group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, resource: validatingwebhookconfigurations, clusterScoped: true }
- { group: apiextensions.k8s.io, kind: CustomResourceDefinition, resource: customresourcedefinitions, clusterScoped: true }
- { group: apiregistration.k8s.io, kind: APIService, resource: apiservices, clusterScoped: true }
- { group: apps, kind: ControllerRevision, list: false }
- { group: auditregistration.k8s.io, kind: AuditSink, clusterScoped: true, list: false }
- { group: authentication.k8s.io, kind: SelfSubjectReview, clusterScoped: true, list: false }
- { group: authentication.k8s.io, kind: TokenReview, clusterScoped: true, list: false }
- { group: authorization.k8s.io, kind: LocalSubjectAccessReview, list: false }
- { group: authorization.k8s.io, kind: SelfSubjectAccessReview, clusterScoped: true, list: false }
- { group: authorization.k8s.io, kind: SelfSubjectRulesReview, clusterScoped: true, list: false }
- { group: authorization.k8s.io, kind: SubjectAccessReview, clusterScoped: true, list: false }
- { group: autoscaling, kind: HorizontalPodAutoscaler, resource: horizontalpodautoscalers }
- { group: certificates.k8s.io, kind: CertificateSigningRequest, clusterScoped: true, list: false }
- { group: certificates.k8s.io, kind: ClusterTrustBundle, resource: clustertrustbundles, clusterScoped: true }
- { group: certificates.k8s.io, kind: PodCertificateRequest, list: false }
- { group: coordination.k8s.io, kind: Lease, list: false }
- { group: coordination.k8s.io, kind: LeaseCandidate, list: false }
- { group: discovery.k8s.io, kind: EndpointSlice, resource: endpointslices }
- { group: events.k8s.io, kind: Event, list: false }
- { group: flowcontrol.apiserver.k8s.io, kind: FlowSchema, resource: flowschemas, clusterScoped: true }
- { group: flowcontrol.apiserver.k8s.io, kind: PriorityLevelConfiguration, resource: prioritylevelconfigurations, clusterScoped: true }
- { group: networking.k8s.io, kind: ClusterCIDR, resource: clustercidrs, clusterScoped: true }
- { group: networking.k8s.io, kind: IPAddress, clusterScoped: true, list: false }
- { group: networking.k8s.io, kind: Ingress, resource: ingresses, formerGroups: [extensions] }
- { group: networking.k8s.io, kind: IngressClass, resource: ingressclasses, clusterScoped: true }
- { group: networking.k8s.io, kind: NetworkPolicy, resource: networkpolicies, formerGroups: [extensions] }
- { group: networking.k8s.io, kind: ServiceCIDR, resource: servicecidrs, clusterScoped: true }
- { group: node.k8s.io, kind: RuntimeClass, resource: runtimeclasses, clusterScoped: true }
- { group: policy, kind: PodDisruptionBudget, resource: poddisruptionbudgets }
- { group: policy, kind: PodSecurityPolicy, resource: podsecuritypolicies, clusterScoped: true, formerGroups: [extensions] }
- { group: rbac.authorization.k8s.io, kind: ClusterRole, resource: clusterroles, clusterScoped: true }
- { group: rbac.authorization.k8s.io, kind: ClusterRoleBinding, resource: clusterrolebindings, clusterScoped: true }
- { group: rbac.authorization.k8s.io, kind: Role, resource: roles }
- { group: rbac.authorization.k8s.io, kind: RoleBinding, resource: rolebindings }
- { group: resource.k8s.io, kind: DeviceClass, resource: deviceclasses, clusterScoped: true }
- { group: resource.k8s.io, kind: DeviceTaintRule, resource: devicetaintrules, clusterScoped: true }
- { group: resource.k8s.io, kind: PodScheduling, list: false }
- { group: resource.k8s.io, kind: PodSchedulingContext, list: false }
- { group: resource.k8s.io, kind: ResourceClaim, resource: resourceclaims }
- { group: resource.k8s.io, kind: ResourceClaimParameters, resource: resourceclaimparameters }
- { group: resource.k8s.io, kind: ResourceClaimTemplate, resource: resourceclaimtemplates }
- { group: resource.k8s.io, kind: ResourceClass, resource: resourceclasses, clusterScoped: true }
- { group: resource.k8s.io, kind: ResourceClassParameters, resource: resourceclassparameters }
- { group: resource.k8s.io, kind: ResourceSlice, resource: resourceslices, clusterScoped: true }
- { group: scheduling.k8s.io, kind: PodGroup, resource: podgroups }
- { group: scheduling.k8s.io, kind: PriorityClass, resource: priorityclasses, clusterScoped: true }
- { group: scheduling.k8s.io, kind: Workload, resource: workloads }
- { group: settings.k8s.io, kind: PodPreset, list: false }
- { group: storage.k8s.io, kind: CSIDriver, resource: csidrivers, clusterScoped: true }
- { group: storage.k8s.io, kind: CSINode, resource: csinodes, clusterScoped: true }
- { group: storage.k8s.io, kind: CSIStorageCapacity, list: false }
- { group: storage.k8s.io, kind: StorageClass, resource: storageclasses, clusterScoped: true }
- { group: storage.k8s.io, kind: VolumeAttachment, clusterScoped: true, list: false }
- { group: storage.k8s.io, kind: VolumeAttributesClass, resource: volumeattributesclasses, clusterScoped: true }
- { group: storagemigration.k8s.io, kind: StorageVersionMigration, resource: storageversionmigrations, clusterScoped: true }

# Custom workloads. In files, a pod template is found in any custom resource.
- { group: argoproj.io, kind: Rollout, resource: rollouts, podSpec: [spec.template.spec] }
- { group: apps.kruise.io, kind: AdvancedCronJob, resource: advancedcronjobs, podSpec: search }
- { group: apps.kruise.io, kind: BroadcastJob, resource: broadcastjobs, podSpec: [spec.template.spec] }
- { group: apps.kruise.io, kind: CloneSet, resource: clonesets, podSpec: [spec.template.spec] }
- { group: apps.kruise.io, kind: DaemonSet, resource: daemonsets, podSpec: [spec.template.spec] }
- { group: apps.kruise.io, kind: StatefulSet, resource: statefulsets, podSpec: [spec.template.spec] }
- { group: apps.kruise.io, kind: UnitedDeployment, resource: uniteddeployments, podSpec: search }
- { group: apps.openshift.io, kind: DeploymentConfig, resource: deploymentconfigs, podSpec: [spec.template.spec] }
- { group: batch.volcano.sh, kind: Job, resource: jobs, podSpec: search }
- { group: jobset.x-k8s.io, kind: JobSet, resource: jobsets, podSpec: search }
- { group: keda.sh, kind: ScaledJob, resource: scaledjobs, podSpec: [spec.jobTargetRef.template.spec] }
- { group: kubeflow.org, kind: MPIJob, resource: mpijobs, podSpec: search }
- { group: kubeflow.org, kind: Notebook, resource: notebooks, podSpec: search }
- { group: kubeflow.org, kind: PaddleJob, resource: paddlejobs, podSpec: search }
- { group: kubeflow.org, kind: PyTorchJob, resource: pytorchjobs, podSpec: search }
- { group: kubeflow.org, kind: TFJob, resource: tfjobs, podSpec: search }
- { group: kubeflow.org, kind: XGBoostJob, resource: xgboostjobs, podSpec: search }
- { group: leaderworkerset.x-k8s.io, kind: LeaderWorkerSet, resource: leaderworkersets, podSpec: search }
- { group: ray.io, kind: RayCluster, resource: rayclusters, podSpec: search }
- { group: ray.io, kind: RayJob, resource: rayjobs, podSpec: search }
- { group: ray.io, kind: RayService, resource: rayservices, podSpec: search }
- { group: serving.knative.dev, kind: Service, resource: services, podSpec: [spec.template.spec] }

# Scheduling and autoscaling add-ons
- { group: autoscaling.k8s.io, kind: VerticalPodAutoscaler, resource: verticalpodautoscalers }
- { group: karpenter.sh, kind: NodePool, resource: nodepools, clusterScoped: true }
- { group: scheduling.volcano.sh, kind: PodGroup, resource: podgroups }
- { group: scheduling.x-k8s.io, kind: PodGroup, resource: podgroups }

# These have no whole template, but pass `volumes` and other fields on to their pods. In a cluster,
# the ones that are not listed are found through those pods.
- { group: argoproj.io, kind: ClusterWorkflowTemplate, resource: clusterworkflowtemplates, podSpec: [spec], clusterScoped: true }
- { group: argoproj.io, kind: CronWorkflow, resource: cronworkflows, podSpec: [spec.workflowSpec] }
- { group: argoproj.io, kind: Workflow, podSpec: [spec], list: false }
- { group: argoproj.io, kind: WorkflowTemplate, resource: workflowtemplates, podSpec: [spec] }
- { group: monitoring.coreos.com, kind: Alertmanager, podSpec: [spec], list: false }
- { group: monitoring.coreos.com, kind: Prometheus, podSpec: [spec], list: false }
- { group: sparkoperator.k8s.io, kind: SparkApplication, podSpec: [spec], list: false }
- { group: tekton.dev, kind: Task, resource: tasks, podSpec: [spec] }

# Policies describe pod specs in order to refuse them, and run none.
- { group: kyverno.io, kind: ClusterPolicy, clusterScoped: true, list: false }
- { group: kyverno.io, kind: Policy, list: false }

# Monitoring
- { group: monitoring.coreos.com, kind: PrometheusRule, resource: prometheusrules }
- { group: operator.victoriametrics.com, kind: VMRule, resource: vmrules }
- { group: grafana.integreatly.org, kind: GrafanaDashboard, resource: grafanadashboards }
- { group: monitoring.coreos.com, kind: PodMonitor, resource: podmonitors }
- { group: monitoring.coreos.com, kind: ServiceMonitor, resource: servicemonitors }
- { group: keda.sh, kind: ScaledObject, resource: scaledobjects }
- { group: k8s136, kind: RuleFile, document: true, heldBy: [ConfigMap] }
- { group: k8s136, kind: Dashboard, document: true, heldBy: [ConfigMap, grafana.integreatly.org/GrafanaDashboard] }

# Component configuration
- { group: kubeadm.k8s.io, kind: ClusterConfiguration, document: true, heldBy: [ConfigMap] }
- { group: kubeadm.k8s.io, kind: InitConfiguration, document: true }
- { group: kubeadm.k8s.io, kind: JoinConfiguration, document: true }
- { group: apiserver.config.k8s.io, kind: AdmissionConfiguration, document: true, heldBy: [ConfigMap], formerGroups: [apiserver.k8s.io] }
- { group: apiserver.config.k8s.io, kind: WebhookAdmission, document: true, heldBy: [ConfigMap] }
- { group: kubelet.config.k8s.io, kind: CredentialProviderConfig, document: true, heldBy: [ConfigMap] }
- { group: kubelet.config.k8s.io, kind: KubeletConfiguration, document: true, heldBy: [ConfigMap] }
- { group: kubeproxy.config.k8s.io, kind: KubeProxyConfiguration, document: true, heldBy: [ConfigMap] }
- { group: kubescheduler.config.k8s.io, kind: KubeSchedulerConfiguration, document: true, heldBy: [ConfigMap] }
- { group: config.openshift.io, kind: Node, resource: nodes, clusterScoped: true }

# Cluster API's objects configure other clusters than the one that holds them, so only files are read.
- { group: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, list: false }
- { group: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, list: false }

# Kinds that exist only in articles. See bad-advice.yaml.
- { group: batch, kind: PodGroup, list: false }
- { group: resources.x-k8s.io, kind: ResourcePool, list: false }
