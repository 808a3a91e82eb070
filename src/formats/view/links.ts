/** A rule may come from anyone, so only its plain web addresses become links. */
export function isWebAddress(source: string): boolean {
  return /^https?:\/\/[\w.-]+(:\d+)?([/?#][\w\-.~:/?#@!$&+,;=%]*)?$/.test(source);
}
