# Finds the add-ons of data/addons.yaml. `runningAddon` and `pinnedAddon` have one form: the table's
# row as `addon`, a `version` that is empty when it cannot be told, and a `title` for messages.
let:
  addonImageNames: data.addons.map(addon, addon.images.map(image, imageOf(image).name)).flatten()
  addonsByImage: >-
    byKey(data.addons.map(addon, addon.images.map(image, lastWordOf(image)).distinct()
      .map(word, {'key': word, 'value': addon})).flatten())
  addonsByName: >-
    byKey(data.addons.map(addon, addon.labels.filter(label, 'app.kubernetes.io/name' in label)
      .map(label, {'key': label['app.kubernetes.io/name'], 'value': addon})).flatten())

  # For a workload. Its own labels count too, since many charts keep the version off the pods.
  addonLabels: "[podMeta.?labels.orValue({}), object.?metadata.?labels.orValue({})]"
  addonsWithName: addonsByName[?labelAmong(addonLabels, 'app.kubernetes.io/name')].orValue([])
  labelledVersion: labelAmong(addonLabels, 'app.kubernetes.io/version')
  addonContainers: podSpec.?containers.orValue([]).filter(c, has(c.image))
  matchesByImage: >-
    addonContainers.map(c, cel.bind(image, imageOf(c.image),
      addonsByImage[?lastWordOf(image.name)].orValue([]).filter(addon, runsAddon(addon, image, addonLabels[0]))
        .map(addon, {'addon': addon, 'container': c, 'tag': image.tag.find('(?<=^|^(?:edge|stable|enterprise)-)v?\\d.*')}))).flatten()
  addonMatches: >-
    size(matchesByImage) > 0 || size(addonsWithName) == 0 || size(addonContainers) == 0 || !isVersion(labelledVersion) ? matchesByImage
    : [{'addon': addonsWithName[0], 'container': addonContainers[0], 'tag': ''}]
  isAddon: size(addonMatches) > 0
  addon: addonMatches[0].addon
  addonImage: text(addonMatches[0].container.image)
  addonVersion: >-
    versionOf(has(addon.versionLabel) ? text(addonLabels[1][?addon.versionLabel].orValue('')).find('^v2\\..*')
      : isVersion(addonMatches[0].tag) ? addonMatches[0].tag : labelledVersion)
  runningAddon: installOf(addon, addonVersion, '')
  addonRelease: releaseOf(runningAddon)
  addonInstall: >-
    subject.namespace + '/' + addon.id + '/' + (has(addon.retired) && size(addon.releases) == 0 ? '' : addonVersion)
  # For `forEach: podSpec.containers.image`.
  isAddonImage: isAddon && container == addonMatches[0].container
  # Several workloads may run one install, and the first speaks for it.
  speaksForAddon: firstOf(addonInstalls[?addonInstall].orValue([]), subject.name) == subject.name

  # For a PinnedChart. These publishers have charts of the same names, with other numbers.
  isPinnedAddon: >-
    object.name in data.addonCharts && isVersion(object.version)
    && !object.?repository.orValue('').matches('bitnami|truecharts|charts\\.helm\\.sh')
  pinnedAddon: >-
    cel.bind(chart, data.addonCharts[object.name], installOf(data.addons.filter(each, each.id == chart.addon)[0],
      has(chart.ships) ? versionShipped(chart, object.version) : versionOf(object.version),
      has(chart.ships) ? object.version : ''))
  isChartTooNew: "!atLeast(data.addonCharts[object.name].?through.orValue(object.version), object.version)"
  # A rendered workload says the same with more detail.
  speaksForChart: "!(minorInstallOf(pinnedAddon) in addonInstalls)"

functions:
  lastWordOf:
    params: [repository]
    body: repository.replace('/', '-').split('-').last().value()
  labelAmong:
    params: [labelSets, name]
    body: text(labelSets[0][?name].orValue(labelSets[1][?name].orValue('')))
  # A mirror changes what comes before a known path, and some write its slashes as dashes.
  runsAddon:
    params: [addon, image, labels]
    body: >-
      addon.images.exists(known, ('/' + image.repository).endsWith('/' + known)
        || known.contains('/') && ('-' + image.repository.replace('/', '-')).endsWith('-' + known.replace('/', '-'))
        || imageOf(known).name == image.name && addon.labels.exists(label, matchesSelector({'matchLabels': label}, labels)))
  installOf:
    params: [addon, version, chartVersion]
    body:
      addon: addon
      version: version
      title: "addon.name + (version == '' ? '' : ' ' + version) + (chartVersion == '' ? '' : ' (chart ' + chartVersion + ')')"
  minorInstallOf:
    params: [install]
    body: "install.addon.id + '/' + (install.version == '' ? '' : minorOf(install.version))"
  versionShipped:
    params: [chart, chartVersion]
    body: >-
      !atLeast(chart.through, chartVersion) ? ''
      : firstOf(entriesAt(chart, ['ships']).filter(each, atLeast(chartVersion, each.key)).map(each, each.value), '')
  # The row of `releases` that holds for the install, or an empty map.
  releaseOf:
    params: [install]
    body: >-
      install.version == '' ? {} : firstOf(install.addon.releases.filter(each,
        atLeast(install.version, each.version) && atLeast(each.?through.orValue(minorOf(each.version)), install.version)), {})

collect:
  addonInstalls:
    match: { kinds: [apps/Deployment, apps/DaemonSet, apps/StatefulSet, Pod], podSpec: true, owned: false }
    when: isAddon
    by: "[addonInstall, addon.id, minorInstallOf(runningAddon)]"
    select: subject.name
