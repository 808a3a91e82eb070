export interface Image {
  /** Everything before the tag, such as `registry.k8s.io/ingress-nginx/controller`. */
  repository: string;
  /** The last segment of that: `controller`. */
  name: string;
  /** Empty when there is none. */
  tag: string;
}

export function readImage(reference: string): Image {
  const [tagged = ''] = reference.split('@');
  const nameAt = tagged.lastIndexOf('/') + 1;
  const [name = '', tag = ''] = tagged.slice(nameAt).split(':');
  return { repository: tagged.slice(0, nameAt) + name, name, tag };
}
