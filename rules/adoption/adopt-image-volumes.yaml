id: adopt-image-volumes
title: Init containers that only copy files, which an image volume could mount
description: An image volume, stable in 1.36, mounts an image read-only with no copy and no container.
remediation: Replace the init container and its `emptyDir` with `volumes[].image`. It needs containerd 2.1 or CRI-O 1.31.
manual: The mount is read-only, and its paths differ from those of the copy.
sources:
  - https://kep.k8s.io/4639
match: { podSpec: true, owned: false, optional: true }
forEach: podSpec.initContainers
let:
  script: (item.?command.orValue([]) + item.?args.orValue([])).map(word, text(word)).join(' ')
  steps: >-
    script.substring(size(script.find('^\\S*sh -\\w*c '))).findAll('[^;&|\\n]+').map(step, step.trim()).filter(step, step != '')
  mounts: item.?volumeMounts.orValue([]).map(mount, mount.?name.orValue(''))
  scratch: podSpec.?volumes.orValue([]).filter(volume, has(volume.emptyDir)).map(volume, volume.?name.orValue(''))
when:
  - size(item.?volumeMounts.orValue([])) == 1 && !has(item.restartPolicy)
  # With a second volume, the files would come from that and not from the image.
  - mounts[0] in scratch
  - steps.exists(step, step.matches('^(\\S*/)?cp ')) && steps.all(step, step.matches('^(\\S*/)?(cp|mkdir|set|echo [^>]*$)( |$)'))
severity: { "1.36": info }
message: init container `{{ item.?name.orValue('') }}` only copies files from its image into `{{ mounts[0] }}`
examples:
  fail:
    - podSpec:
        volumes: &volumes [{ name: model, emptyDir: {} }]
        initContainers:
          - &copy
            name: model
            image: example.com/model:2
            command: [sh, -c, "mkdir -p /out/v2 && cp -r /model/. /out/v2"]
            volumeMounts: [{ name: model, mountPath: /out }]
  pass:
    - podSpec:
        volumes: *volumes
        initContainers: [{ <<: *copy, command: [sh, -c, "cp -r /model/. /out && /model/warm-up /out"] }]
