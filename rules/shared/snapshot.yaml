let:
  # The flags of Kubernetes' components whose values a snapshot keeps.
  judgedFlags: >-
    [
      '--feature-gates', '--runtime-config', '--proxy-mode', '--show-hidden-metrics-for-version',
      '--enable-admission-plugins', '--disable-admission-plugins', '--admission-control',
      '--audit-log-path', '--flex-volume-plugin-dir', '--client-ca-file', '--requestheader-client-ca-file'
    ] + valuesOf(pick(data.?flags.orValue({}), ['refused', 'changed', 'deprecated']))
      .map(table, valuesOf(table)).flatten().flatten().map(fact, fact.name)
