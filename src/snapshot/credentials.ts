/** A password may have an unescaped `/` or `@`. */
const URL_LOGIN = /:\/\/(?:[^\s/:"']{0,2000}:[^\s"']{0,8000}|[^\s/"']{0,8000})@/g;
const URL_QUERY = /(:\/\/[^\s?"']{1,2000})\?[^\s"'`]+/g;
/** `user:password@host.example/path`. The dot and the path rule out image digests and user names. */
const BARE_LOGIN = /^[^\s/:@]{1,2000}:[^\s@]{1,8000}@(?=[\w-]+\.[\w.-]+[:/])/;

/** Drops the login and the query of every URL, at any depth. Gives the same value if it has none. */
export function withoutCredentials<T>(value: T): T {
  if (typeof value === 'string') {
    if (!value.includes('://'))
      return (value.includes('@') ? value.replace(BARE_LOGIN, '') : value) as T;
    return value.replace(URL_LOGIN, '://').replace(URL_QUERY, '$1') as T;
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  const cleaned = entries.map(([key, child]) => [key, withoutCredentials(child)] as const);
  if (cleaned.every(([, child], index) => child === entries[index]?.[1])) return value;
  return (Array.isArray(value) ? cleaned.map(([, c]) => c) : Object.fromEntries(cleaned)) as T;
}
