let:
  # The object as the cluster holds it: not a manifest, and not the copy in a Helm release.
  isStoredObject: live && size(release) == 0
  hasOwner: size(object.?metadata.?ownerReferences.orValue([])) > 0
  controllerRef: >-
    firstOf(object.?metadata.?ownerReferences.orValue([]).filter(owner, owner.?controller.orValue(false)), {'kind': '', 'name': ''})
