# Look-ups in data/api-lifecycle.yaml.
functions:
  # The row for a kind at a version, or an empty map.
  lifecycleOf:
    params: [apiVersion, kind]
    body: data.apiLifecycle.apis[?apiVersion][?kind].orValue({})
  isRemoved:
    params: [apiVersion, kind]
    body: >-
      apiVersion in data.apiLifecycle.apis
      && cel.bind(life, lifecycleOf(apiVersion, kind), has(life.removedIn) && atLeast(target, life.removedIn))
  # A replacement may itself be gone by the target. Empty when nothing is left to move to.
  replacementOf:
    params: [apiVersion, kind]
    body: >-
      cel.bind(first, lifecycleOf(apiVersion, kind).?replacement.orValue(''),
        isRemoved(first, kind) ? lifecycleOf(first, kind).?replacement.orValue('') : first)
  # Every kind whose row has this field, for `kindsFrom`.
  kindsWith:
    params: [field]
    body: >-
      cel.bind(apis, data.apiLifecycle.apis, apis.map(version,
        apis[version].filter(kind, field in apis[version][kind]).map(kind, groupOf(version) + '/' + kind)
      ).flatten())
  kindsRemovedIn:
    params: [release]
    body: >-
      cel.bind(apis, data.apiLifecycle.apis, apis.map(version,
        apis[version].filter(kind, apis[version][kind].?removedIn.orValue('') == release).map(kind, groupOf(version) + '/' + kind)
      ).flatten())
