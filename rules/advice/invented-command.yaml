id: invented-command
title: A container runs a command in a form that does not work
description: >-
  Upgrade guides pass on options that never existed or went long ago. An image with an old enough
  tool may still have them.
remediation: Use the real form that the finding names.
manual: The command is part of a script.
sources:
  - https://kubernetes.io/docs/reference/kubectl/generated/
  - https://kubernetes.io/docs/tasks/configure-pod-container/resize-container-resources/
match: { podSpec: true, owned: false, optional: true, has: "podSpec.{initContainers,containers}.{command,args}" }
forEach: podSpec.{initContainers,containers}
let:
  line: >-
    (entriesAt(item, ['command']) + entriesAt(item, ['args'])).filter(word, type(word.value) == string).map(word, word.value).join(' ')
when: has(item.command) || has(item.args)
rows: data.badAdvice.commands.filter(each, line.matches(each.pattern))
severity: info
key: "[item.?name.orValue(''), row.name]"
message: "`{{ row.name }}` does not exist in current tools; {{ row.real }}"
examples:
  fail:
    - podSpec: { containers: [{ name: resize, command: [sh, -c, "kubectl patch pod web --subresource=resizepod -p \"$PATCH\""] }] }
  pass:
    - podSpec: { containers: [{ name: resize, command: [kubectl, patch, pod, web, --subresource=resize] }] }
