/** A password may have an unescaped `/` or `@`. */
const URL_LOGIN = /:\/\/(?:[^\s/:"']{0,2000}:[^\s"']{0,8000}|[^\s/"']{0,8000})@/g;
const URL_QUERY = /(:\/\/[^\s?"']{1,2000})\?[^\s"'`]+/g;

/** Drops the login and the query of every URL, at any depth. Gives the same value if it has none. */
export function withoutCredentials<T>(value: T): T {
  if (typeof value === 'string') {
    if (!value.includes('://')) return value;
    return value.replace(URL_LOGIN, '://').replace(URL_QUERY, '$1') as T;
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  const cleaned = entries.map(([key, child]) => [key, withoutCredentials(child)] as const);
  if (cleaned.every(([, child], index) => child === entries[index]?.[1])) return value;
  return (Array.isArray(value) ? cleaned.map(([, c]) => c) : Object.fromEntries(cleaned)) as T;
}
