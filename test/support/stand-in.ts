import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from './cli.ts';

const CORE = [
  ['pods', 'Pod', true],
  ['services', 'Service', true],
  ['nodes', 'Node', false],
].map(([name, kind, namespaced]) => ({ name, kind, namespaced, verbs: ['list'] }));

const HEALTHY = {
  '/version': { gitVersion: 'v1.35.2' },
  '/apis': { groups: [] },
  '/api/v1': { resources: CORE },
  ...Object.fromEntries(CORE.map(({ name }) => [`/api/v1/${name}`, { items: [] }])),
};

/** Listens on loopback until the current test ends, and gives the port. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/**
 * An API server for the faults that a real one cannot be made to show. A route is a body, or a
 * function of `{ response, query, count }` that gives one or answers by itself.
 */
export async function startStandIn(routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url, 'http://127.0.0.1');
    requests.push({ path, query, method: request.method, headers: request.headers });
    const count = requests.filter((other) => other.path === path).length;
    const route = routes[path] ?? HEALTHY[path] ?? refuse(404);
    const body = typeof route === 'function' ? route({ response, query, count }) : route;
    if (typeof body === 'string') response.end(body);
    else if (body?.constructor === Object) response.end(JSON.stringify(body));
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  const config = {
    'current-context': 'stand-in',
    contexts: [{ name: 'stand-in', context: { cluster: 'c', user: 'u' } }],
    clusters: [{ name: 'c', cluster: { server: url } }],
    users: [{ name: 'u', user: { token: 'not-for-plain-http' } }],
  };
  return {
    kubeconfig: join(folderWith({ config }), 'config'),
    requests,
    countOf: (path) => requests.filter((request) => request.path === path).length,
  };
}

/** A route that answers with a Kubernetes Status. */
export function refuse(code, { headers, ...status } = {}) {
  return ({ response }) => {
    response.writeHead(code, headers).end(JSON.stringify({ kind: 'Status', code, ...status }));
  };
}

export function pageOf(names, token) {
  return { metadata: { continue: token }, items: names.map((name) => ({ metadata: { name } })) };
}
