# What a report shows besides findings.
let:
  inventory:
    provider: provider.id
    providerName: provider.name
    nodes: nodes.map(node, node.row)
    manualChecks: '[]'
    notes: >-
      provider.?managed.orValue(false)
      ? [provider.name + ' hides its control plane, so the flags and feature gates there were not read. The provider keeps them valid.']
      : []
