id: credential-provider-cache
title: An image credential provider lacks `cacheType`
description: From 1.34 the kubelet refuses a provider that has `tokenAttributes` without `cacheType`.
remediation: >-
  As the node moves to 1.34, set `cacheType` to `ServiceAccount`, or to `Token` if the credentials
  live no longer than the token.
manual: The right value depends on the provider.
sources:
  - https://github.com/kubernetes/kubernetes/pull/132617
match: { kinds: [CredentialProviderConfig] }
forEach: object.providers.tokenAttributes
when: "!has(item.cacheType)"
severity: { "1.34": blocker }
message: the kubelet exits, because provider `{{ parent.?name.orValue('') }}` has `tokenAttributes` without `cacheType`
examples:
  fail:
    - apiVersion: kubelet.config.k8s.io/v1
      kind: CredentialProviderConfig
      providers: [{ name: registry, tokenAttributes: { serviceAccountTokenAudience: registry } }]
  pass:
    - apiVersion: kubelet.config.k8s.io/v1
      kind: CredentialProviderConfig
      providers: [{ name: plain }, { name: registry, tokenAttributes: { cacheType: Token } }]
