import { expect, test } from 'vitest';
import { withoutCredentials } from '../../src/snapshot/credentials.ts';

test.each([
  ['me:hunter2@example.com:site.git', 'example.com:site.git'],
  ['me:hunter2@example.com/site.git', 'example.com/site.git'],
])('%s loses its login, though it has no scheme', (text, expected) => {
  expect(withoutCredentials(text)).toBe(expected);
});

test.each(['app:1.2@sha256:0a1b', 'oidc:me@example.com', 'git@example.com:site.git'])(
  '%s has no password, and stays',
  (text) => expect(withoutCredentials(text)).toBe(text),
);
