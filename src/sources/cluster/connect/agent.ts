import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent, type AgentOptions, type RequestOptions } from 'node:https';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import { bytesOf, isTrue, textOf } from './kubeconfig.js';
import { hostOf } from './proxy.js';
import type { Target } from './target.js';

/** Keeps connections open between requests. Client certificates come with each request. */
export async function agentFor(target: Target, proxy: URL | undefined): Promise<HttpAgent> {
  const options = { ...tlsOptions(target), keepAlive: true };
  if (proxy) return tunnelThrough(proxy, target.server, options);
  return target.server.protocol === 'https:' ? new HttpsAgent(options) : new HttpAgent(options);
}

function tlsOptions({ cluster, server }: Target): AgentOptions {
  const name = textOf(cluster.fields['tls-server-name']) ?? hostOf(server);
  return {
    ca: bytesOf(cluster, 'certificate-authority'),
    rejectUnauthorized: !isTrue(cluster.fields['insecure-skip-tls-verify']),
    // TLS can announce only a name, but the certificate is checked against an address too.
    servername: isIP(name) ? '' : name,
    checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
  };
}

/** client-node takes longer to load than a small cluster takes to read, so only this loads it. */
async function tunnelThrough(proxy: URL, server: URL, options: AgentOptions): Promise<HttpAgent> {
  const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
  const config = new KubeConfig();
  const cluster = { name: 'c', server: server.href, proxyUrl: proxy.href, skipTLSVerify: false };
  config.loadFromClusterAndUser(cluster, { name: 'u' });
  const request: RequestOptions = {};
  await config.applyToHTTPSOptions(request);
  // It passes on only some options, and its unset ones would hide those of a request.
  return Object.assign(request.agent as HttpAgent, { keepAlive: true, options });
}
