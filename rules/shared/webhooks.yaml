# The variables under `let` read the webhook in `item`.
let:
  webhookName: text(item.?name.orValue(''))
  webhookService: item.?clientConfig.?service.orValue({})
  webhookRules: item.?rules.orValue([])
  # `Fail` is the default in v1, and a webhook without rules is never called.
  webhookFailsClosed: >-
    item.?failurePolicy.orValue(object.apiVersion.endsWith('/v1') ? 'Fail' : 'Ignore') == 'Fail' && size(webhookRules) > 0

functions:
  rulesCover:
    params: [rules, group, resource, operation]
    body: >-
      rules.exists(rule,
        rule.?apiGroups.orValue([]).exists(each, each in [group, '*'])
        && rule.?resources.orValue([]).exists(each, each in [resource, '*', '*/*'])
        && rule.?operations.orValue([]).exists(each, each in [operation, '*'])
        && rule.?scope.orValue('*') != (resource == 'nodes' ? 'Namespaced' : 'Cluster'))
