# Variables that read the pod spec being checked.
let:
  # All that `nodesFor` needs, and small enough to keep until the nodes are known.
  podPlacement: pick(podSpec, ['nodeName', 'nodeSelector', 'affinity', 'tolerations'])
  runsOnWindows: >-
    podSpec.?os.?name.orValue(podSpec.?nodeSelector[?'kubernetes.io/os'].orValue('')) == 'windows'
  hasPrivilegedContainer: containers.exists(c, c.?securityContext.?privileged.orValue(false) == true)
  # The label that its volumes are mounted with under SELinuxMount, or empty when they are relabelled.
  seLinuxMountLabel: >-
    hasPrivilegedContainer || podSpec.?securityContext.?seLinuxChangePolicy.orValue('') == 'Recursive' ? ''
    : text(firstOf((containers + [podSpec]).filter(each, has(each.securityContext.seLinuxOptions.level))
        .map(each, each.securityContext.seLinuxOptions.level), ''))
