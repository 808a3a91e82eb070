id: adopt-external-token-signing
title: A token signing key on disk, which an external signer could hold
description: >-
  Whoever reads that file can sign a token for any ServiceAccount. From 1.36 the API server can
  leave signing to another program, such as one in front of a key management service.
remediation: Run a signer, and replace the key flags with `--service-account-signing-endpoint`, its Unix socket.
manual: It needs a signer on every control-plane node.
sources:
  - https://github.com/kubernetes/kubernetes/pull/136118
match: { kinds: [Pod], podSpec: true, owned: false, optional: true }
forEach: podSpec.containers
when:
  - item.?name.orValue('') == 'kube-apiserver'
  - (item.?command.orValue([]) + item.?args.orValue([])).exists(word, text(word).contains('--service-account-signing-key-file'))
severity: { "1.36": info }
message: signs ServiceAccount tokens with a key file
examples:
  fail:
    - &server
      apiVersion: v1
      kind: Pod
      metadata: { name: kube-apiserver, namespace: kube-system }
      spec: { containers: [{ name: kube-apiserver, command: [kube-apiserver, --service-account-signing-key-file=/etc/kubernetes/pki/sa.key] }] }
  pass:
    - <<: *server
      spec: { containers: [{ name: kube-apiserver, command: [kube-apiserver, --service-account-signing-endpoint=/run/signer.sock] }] }
