export interface Image {
  /** Everything before the tag, such as `registry.k8s.io/ingress-nginx/controller`. */
  repository: string;
  /** The last segment of that: `controller`. */
  name: string;
  /** Empty when there is none. */
  tag: string;
}

export function readImage(reference: string): Image {
  const tagged = before('@', reference);
  const nameAt = tagged.lastIndexOf('/') + 1;
  const name = before(':', tagged.slice(nameAt));
  const nameEnd = nameAt + name.length;
  return {
    repository: tagged.slice(0, nameEnd),
    name,
    tag: before(':', tagged.slice(nameEnd + 1)),
  };
}

function before(mark: string, text: string): string {
  const at = text.indexOf(mark);
  return at < 0 ? text : text.slice(0, at);
}
