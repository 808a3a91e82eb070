import { expect, test } from 'vitest';
import { proxyFor } from '../../../src/sources/cluster/connect/proxy.ts';

const HTTPS_PROXY = 'proxy.test:3128';

test.each([
  ['https://api.corp.test', '', true],
  ['https://api.corp.test', '*', false],
  ['https://api.corp.test', 'other.test, corp.test', false],
  ['https://api.corp.test', '.corp.test', false],
  ['https://api.corp.test', '*.CORP.test', false],
  ['https://corp.test', '.corp.test', true],
  ['https://megacorp.test', 'corp.test', true],
  ['https://api.corp.test:6443', 'api.corp.test:6443', false],
  ['https://api.corp.test', 'api.corp.test:6443', true],
  ['https://192.0.2.7:6443', '192.0.2.0/24', false],
  ['https://192.0.2.7:6443', '192.0.2.128/25,192.0.2.70,192.0.2.0/99', true],
  ['https://192.0.2.7:6443', '192.0.2.7:6443', false],
  ['https://[2001:db8::1]:6443', '2001:db8::/32', false],
  ['https://[2001:db8::1]:6443', '[2001:db8::1]:6443', false],
  ['https://127.0.0.1:6443', '', false],
  ['https://localhost:6443', '', false],
  ['http://api.corp.test', '', false],
])('%s with NO_PROXY=%s is proxied: %s', (server, NO_PROXY, isProxied) => {
  const proxy = proxyFor(new URL(server), undefined, { HTTPS_PROXY, NO_PROXY });
  expect(proxy?.href).toBe(isProxied ? 'http://proxy.test:3128/' : undefined);
});

test('proxy-url wins over the variables', () => {
  const env = { HTTPS_PROXY, NO_PROXY: '*' };
  expect(proxyFor(new URL('https://localhost'), 'http://own.test', env).host).toBe('own.test');
});

test('a bad proxy is an error that does not quote its password', () => {
  const env = { https_proxy: 'ftp://me:hunter2@proxy.test' };
  expect(() => proxyFor(new URL('https://api.test'), undefined, env)).toThrow(
    /^HTTPS_PROXY is not an http, https or socks5 URL\. Mend it and try again\.$/,
  );
});
