version: 1
id: latest-tag
title: An image has no fixed version
remediation: Pin the image to a version or a digest.
sources: [https://kubernetes.io/docs/concepts/containers/images/]
match: { podSpec: true }
forEach: containers.image
when: item.endsWith(':latest')
severity: warning
message: container `{{ container.name }}` runs `{{ item }}`
examples:
  fail:
    - podSpec: { containers: [{ name: app, image: "example.com/app:latest" }] }
  pass:
    - podSpec: { containers: [{ name: app, image: "example.com/app:1.4" }] }
