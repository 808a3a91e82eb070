# The outcome of the drain rehearsal: see docs/drains.md. It runs only if a selected rule reads this.
use:
  provider: [provider]
  stored: [controllerRef]

let:
  rehearsal: rehearse(provider.id)
  # The part that a report shows.
  rehearsalShown: pick(rehearsal, ['summary'])
  isRehearsed: has(rehearsal.summary) && !has(rehearsal.summary.skipped)
  # A pod stands for its controller, which an export may lack.
  workloadId: >-
    subject.kind == 'Pod' ? controllerRef.kind + '/' + subject.namespace + '/' + controllerRef.name
    : subject.kind + '/' + subject.namespace + '/' + subject.name
  # What the drains do to the workload that is being checked.
  disruption: "rehearsal.disruptions[?workloadId].orValue({'effect': ''})"

functions:
  namesOfNodes:
    params: [names]
    body: >-
      (size(names) > 1 ? 'any of ' : '') + text(names.map(name, '`' + name + '`'))
