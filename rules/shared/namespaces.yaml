collect:
  labelsOfNamespaces:
    match: { kinds: [Namespace], optional: true, metadataOnly: true }
    by: subject.name
    select: object.?metadata.?labels.orValue({})
