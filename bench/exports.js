// Writes the made-up cluster as `kubectl get -o json` and `-o yaml` would.
import { closeSync, existsSync, openSync, renameSync, writeSync } from 'node:fs';
import { dump } from 'js-yaml';
import { clusterObjects } from './cluster.js';

const FORMATS = {
  json: {
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (object) => JSON.stringify(object, null, 4).replace(/^/gm, '        '),
    between: ',\n',
    tail: '\n    ],\n    "kind": "List",\n    "metadata": {\n        "resourceVersion": ""\n    }\n}\n',
  },
  yaml: {
    head: 'apiVersion: v1\nitems:\n',
    item: (object) =>
      dump([object], { noArrayIndent: true, noRefs: true, lineWidth: -1, quotingType: '"' }),
    between: '',
    tail: 'kind: List\nmetadata:\n  resourceVersion: ""\n',
  },
};

/** Gives the file's path. It is written once, and kept in `folder`. */
export function exportOf(folder, pods, format) {
  const path = `${folder}/${pods}-pods.${format}`;
  if (existsSync(path)) return path;
  const { head, item, between, tail } = FORMATS[format];
  const file = openSync(`${path}.partial`, 'w');
  let before = head;
  for (const object of clusterObjects(pods)) {
    writeSync(file, before + item(object));
    before = between;
  }
  writeSync(file, tail);
  closeSync(file);
  renameSync(`${path}.partial`, path);
  return path;
}
