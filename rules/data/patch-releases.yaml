# The first patch of a release that is free of known regressions, from the changelogs.
"1.35": { patch: 1.35.4, reason: "a regression in `Parallel` StatefulSets" }
"1.36": { patch: 1.36.2, reason: "kubelets that fail on ZFS, DRA devices allocated twice and an endpoint controller panic" }
