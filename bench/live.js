// Fills a real API server with the made-up cluster.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { clusterObjects } from './cluster.js';

const WRITERS = 16;

/** The tests' own helpers. They are TypeScript, which Node 20 does not run as it is. */
export async function testSupport(folder) {
  const contents = "export * from './control-plane.ts'; export * from './tools.ts';";
  const outfile = `${folder}/support.mjs`;
  const stdin = { contents, resolveDir: `${folder}/../../test/support` };
  await build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node' });
  return import(pathToFileURL(outfile));
}

export async function fill(plane, pods) {
  const writing = new Set();
  for (const object of clusterObjects(pods)) {
    const { kind, metadata } = object;
    const fresh = {
      ...object,
      metadata: { ...metadata, resourceVersion: undefined, uid: undefined },
    };
    const written = plane.create(fresh).then(([stored]) => {
      metadata.uid = stored.metadata.uid;
      writing.delete(written);
    });
    writing.add(written);
    // Later objects need these to exist, or need their uid.
    if (['Namespace', 'Deployment', 'ReplicaSet'].includes(kind)) await written;
    if (writing.size >= WRITERS) await Promise.race(writing);
  }
  await Promise.all(writing);
}
