# The first patch of a release that is free of known regressions, from the changelogs.

# Earlier ones mishandle `Parallel` StatefulSets (pull 137926).
"1.35": 1.35.4
# Earlier ones fail on ZFS, allocate DRA devices twice, or crash the endpoint controller
# (pulls 138590, 139040 and 139233).
"1.36": 1.36.2
