id: crd-number-format
title: A custom resource's number is outside its field's format
description: >-
  From 1.36 the API server enforces the formats `int32` and `float`, and rejects a value outside them.
  When a field's own `maximum`, `minimum` or `multipleOf` lies outside, it rejects every value, however
  small. Stored objects stay, but none can be created or restored with the field, and its value cannot change.
remediation: >-
  Install a version of the CRD that gives the field `format: int64` (or `double`) before the upgrade.
  A field that is `uint32` in Go needs that format.
manual: The CRD usually comes from another project, whose next install would undo an edit.
sources:
  - https://github.com/kubernetes/kubernetes/pull/136582
  - https://github.com/metallb/metallb/issues/3034
use:
  crd-formats: [fitsFormat, narrowFields]
  validation: [textAt]
severity: { "1.36": blocker }
collect:
  definitions:
    match: { kinds: [CustomResourceDefinition], optional: true }
    by: textAt(object, ['spec', 'group']) + '/' + textAt(object, ['spec', 'names', 'kind'])
    select: narrowFields.map(field, pick(field, ['version', 'pattern', 'format']))
checks:
  - match: { kinds: [CustomResourceDefinition] }
    rows: >-
      narrowFields.map(field, ['maximum', 'minimum', 'multipleOf']
        .filter(bound, !fitsFormat(valueAt(field.schema, [bound], 0), field.format))
        .map(bound, {'path': field.path + [bound], 'field': field, 'bound': bound})).flatten()
    key: "[row.field.version, row.field.pattern, row.bound]"
    message: >-
      `{{ row.field.pattern }}` in {{ row.field.version }} has `format: {{ row.field.format }}` and the
      {{ row.bound }} {{ row.field.schema[row.bound] }}, so the API server rejects every value of it
  # controller-gen gives a `uint32` this format, and a controller writes the value itself.
  - match: { kinds: [CustomResourceDefinition] }
    let:
      unbounded: >-
        narrowFields.filter(field, field.format == 'int32' && !has(field.schema.maximum)
          && field.pattern.matches(data.crdFormats.unsignedNames))
    when: size(unbounded) > 0
    rows: unbounded
    severity: { "1.36": warning }
    key: "[row.version, row.pattern]"
    message: >-
      `{{ row.pattern }}` in {{ row.version }} has `format: int32`; if it holds a 32-bit hash or mask, as its name
      suggests, the API server rejects about half of all values
  # A stored value may stay, so only manifests count.
  - match: { custom: true }
    let:
      apiVersion: subject.apiVersion
      kind: subject.kind
      large: fieldsAt(object, 'spec.**.*').filter(each, type(each.value) == double && !fitsFormat(each.value, 'int32'))
      fields: >-
        definitions[?(groupOf(apiVersion) + '/' + kind)].orValue([]).flatten()
          .filter(field, apiVersion.endsWith('/' + field.version))
      matching: >-
        large.map(each, cel.bind(steps, each.path.filter(step, type(step) == string),
          fields.filter(field, !fitsFormat(each.value, field.format) && cel.bind(names, field.pattern.split('.'),
              size(names) == size(steps) && names.all(index, name, name in ['*', steps[index]])))
            .map(field, {'path': each.path, 'value': each.value, 'field': field}))).flatten()
    when: ["!live && size(large) > 0", size(matching) > 0]
    rows: matching
    key: "[row.field.pattern, row.value]"
    message: >-
      `{{ row.field.pattern }}` is {{ row.value }}, outside the `format: {{ row.field.format }}` that its CRD gives it,
      so the API server rejects the object
examples:
  fail:
    - severity: warning
      count: 1
      objects:
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: { name: pipelines.example.com }
          spec:
            versions:
              - name: v1
                schema:
                  openAPIV3Schema:
                    properties: { status: { properties: { configHash: &int32 { type: integer, format: int32 }, hashCount: *int32 } } }
    - message: "`spec.asn` in v1 has `format: int32` and the maximum 4294967295"
      objects:
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: { name: peers.example.com }
          spec:
            versions:
              - name: v1
                served: true
                schema: &unsigned
                  openAPIV3Schema:
                    properties: { spec: { properties: { asn: { type: integer, format: int32, minimum: 0, maximum: 4294967295 } } } }
    - message: "`spec.peers.asn` is 4200000000"
      count: 1
      objects:
        - &routers
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: { name: routers.example.com }
          spec:
            group: example.com
            names: { kind: Router }
            versions:
              - name: v1
                schema:
                  openAPIV3Schema:
                    properties:
                      spec: { properties: { peers: { items: { properties: { asn: { type: integer, format: int32 } } } } } }
        - { apiVersion: example.com/v1, kind: Router, metadata: { name: edge }, spec: { peers: [{ asn: 64512 }, { asn: 4200000000 }] } }
  pass:
    - name: the large number is in another field
      objects: [*routers, { apiVersion: example.com/v1, kind: Router, metadata: { name: edge }, spec: { asn: 4200000000 } }]
    - name: a wider format, a bound at the limit, and a version that is not served
      objects:
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: { name: peers.example.com }
          spec:
            versions:
              - { name: v1beta1, served: false, schema: *unsigned }
              - name: v1
                served: true
                schema:
                  openAPIV3Schema:
                    properties:
                      asn: { type: integer, format: int64, maximum: 4294967295 }
                      weight: { type: integer, format: int32, maximum: 2147483647 }
                      format: { type: string }
