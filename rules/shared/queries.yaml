# The PromQL at the field being checked: a query, or the `regex` of a relabeling.
let:
  isRelabeling: key == 'regex'
  relabelAction: text(parent.?action.orValue('replace')).lowerAscii()
  relabelSources: parent.?sourceLabels.orValue([])
  # The part of the regex that meets `__name__`, where it joins several labels.
  relabelNames: >-
    !('__name__' in relabelSources) ? ''
    : size(relabelSources) == 1 ? item
    : valueAt(item.split(parent.?separator.orValue(';')), [entriesAt(relabelSources, []).filter(each, each.value == '__name__')[0].key], '')
  query: >-
    type(item) != string ? '' : !isRelabeling ? item : relabelNames == '' ? '' : '{__name__=~`' + relabelNames + '`}'
  # A histogram's series count as the histogram, too.
  queriedMetrics: metricsIn(query).map(name, [name, name.find('.*(?=_(bucket|sum|count)$)')]).flatten()
  queryName: >-
    has(parent.alert) ? 'alert `' + text(parent.alert) + '`' : has(parent.record) ? 'rule `' + text(parent.record) + '`'
    : isRelabeling ? 'a `' + relabelAction + '` relabeling' : 'a query'
  queryKey: parent.?alert.orValue(parent.?record.orValue(item))
  metricChanges: data.metrics.changes.filter(each, atLeast(target, each['in']))
  goneMetrics: metricChanges.filter(each, each.change in ['renamed', 'hidden', 'removed']).map(each, each.name)

functions:
  # The name at the target, for a replacement that was itself renamed since.
  currentMetric:
    params: [name]
    body: firstOf(metricChanges.filter(each, each.change == 'renamed' && each.name == name).map(each, each.replacement), name)
