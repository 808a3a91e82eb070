let:
  claimNames: >-
    podSpec.?volumes.orValue([]).filter(volume, has(volume.persistentVolumeClaim.claimName))
      .map(volume, text(volume.persistentVolumeClaim.claimName))
  classesInUse: classesOfClaims.distinct()

functions:
  # The row of data/volume-types.yaml that has this provisioner, by its name.
  typeProvisionedBy:
    params: [types, provisioner]
    body: firstOf(types.filter(name, types[name].?provisioner.orValue('') == provisioner), '')

collect:
  csiDriverObjects:
    match: { kinds: [CSIDriver], optional: true }
    by: subject.name
    select: { seLinuxMount: object.?spec.?seLinuxMount.orValue(false) }
  classesOfClaims:
    match: { kinds: [PersistentVolumeClaim], optional: true }
    select: >-
      object.?spec.?storageClassName.orValue(
        object.?metadata.?annotations[?'volume.beta.kubernetes.io/storage-class'].orValue(''))
