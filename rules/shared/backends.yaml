# What stands behind a Service. Both collections are keyed `NAMESPACE/NAME`.
functions:
  # For a reference as webhooks write it. `state` is missing, down, up or unknown.
  backendOf:
    params: [reference]
    body: >-
      cel.bind(space, text(reference.?namespace.orValue('')),
      cel.bind(id, space + '/' + text(reference.?name.orValue('')),
      cel.bind(slices, backendSlices[?id].orValue([]), {
        'id': id,
        'state': !(id in backendServices) && complete('Service', space) ? 'missing'
          : slices.exists(slice, slice.ready > 0) ? 'up'
          : 'external' in backendServices[?id].orValue([]) ? 'unknown'
          : size(slices) > 0 || id in backendServices && complete('EndpointSlice', space) ? 'down' : 'unknown',
        'slices': slices
      })))
  # A manifest may come with its Service and its pods, so only its slices can speak against it.
  isBackendDown:
    params: [backend, isStored]
    body: "isStored ? backend.state in ['missing', 'down'] : backend.state == 'down' && size(backend.slices) > 0"
  backendTrouble:
    params: [backend]
    body: >-
      'its Service `' + backend.id + (backend.state == 'missing' ? '` does not exist' : '` has no ready endpoint')

collect:
  backendServices:
    match: { kinds: [Service] }
    by: subject.namespace + '/' + subject.name
    select: >-
      object.?spec.?type.orValue('') == 'ExternalName' ? 'external'
      : size(object.?spec.?selector.orValue({})) > 0 ? 'selector' : 'manual'
  backendSlices:
    match: { kinds: [EndpointSlice] }
    by: subject.namespace + '/' + text(object.?metadata.?labels[?'kubernetes.io/service-name'].orValue(''))
    # `node` is set when every ready endpoint is on one.
    select: >-
      cel.bind(ready, object.?endpoints.orValue([]).filter(each, each.?conditions.?ready.orValue(true)),
      cel.bind(node, firstOf(ready, {}).?nodeName.orValue(''), {
        'ready': size(ready),
        'node': ready.all(each, each.?nodeName.orValue('') == node) ? node : ''
      }))
