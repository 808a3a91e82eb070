id: adopt-mutating-policies
title: Mutating webhooks that a MutatingAdmissionPolicy might replace
description: >-
  A policy, stable in 1.36, runs CEL inside the API server, so a drain cannot take it down. Webhooks
  are not deprecated, and those that call other systems have to stay.
remediation: Where the change depends only on the object, write a MutatingAdmissionPolicy and its binding.
manual: Only the webhook's code shows what it changes.
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/mutating-admission-policy/
match: { kinds: [MutatingWebhookConfiguration], optional: true }
field: webhooks
let:
  names: object.?webhooks.orValue([]).filter(each, each.?sideEffects.orValue('None') == 'None').map(each, text(each.?name.orValue('')))
when: size(names) > 0 && !partial
severity: { "1.36": info }
message: mutates through {{ names.map(name, '`' + name + '`') }}, with no side effects
examples:
  fail:
    - &config
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: { name: defaults }
      webhooks: [{ name: labels.example.com, sideEffects: None }]
  pass:
    - { <<: *config, webhooks: [{ name: addresses.example.com, sideEffects: NoneOnDryRun }] }
