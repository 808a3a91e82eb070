import { dropNulls, isFields, valueAt, type Fields, type KubeObject } from '../../kube/object.js';
import type { Client } from './connect/client.js';
import { listOf, textOf } from './connect/kubeconfig.js';
import { failureOf, RequestError } from './connect/request-error.js';
import { apiVersionOf, basePathOf, type Endpoint } from './discovery.js';
import type { Listing } from './listings.js';

const METADATA_ONLY =
  'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const MAX_PAGE_ITEMS = 500;
const MIN_PAGE_ITEMS = 20;
const PAGE_BYTES = 4 * 2 ** 20;
/** One of these can be a megabyte, so their first page is small. */
const LARGE_KINDS = new Set(['Secret', 'ConfigMap', 'CustomResourceDefinition']);
const MAX_EXPIRIES = 5;

/** Every object of a list exactly once, a page at a time. */
export async function* pagesOf(
  client: Client,
  endpoint: Endpoint,
  listing: Listing,
  namespace?: string,
): AsyncGenerator<KubeObject[]> {
  const accept = listing.metadataOnly ? METADATA_ONLY : undefined;
  const isLarge = LARGE_KINDS.has(endpoint.kind) && !listing.metadataOnly;
  const seen = new Set<string>();
  let limit = isLarge ? MIN_PAGE_ITEMS : MAX_PAGE_ITEMS;
  let token: string | undefined;
  let expiries = 0;

  for (;;) {
    const path = `${collectionOf(endpoint, namespace)}?${queryOf(listing, limit, token)}`;
    let page: { value: Fields; size: number };
    try {
      page = await client.sizedJson(path, { accept });
    } catch (error) {
      const { status, answer } = failureOf(error).details;
      if (status !== 410 || !token || ++expiries > MAX_EXPIRIES) throw error;
      // The server may offer to go on from the same key. If not, start again and skip the seen.
      token = continueTokenOf(answer);
      continue;
    }
    const items = itemsOf(page.value);
    const next = continueTokenOf(page.value);
    if (next && next === token) throw new RequestError('the server sends the same page again');
    yield items.filter((item) => isNew(item, seen)).map((item) => asObject(item, endpoint));
    if (!next) return;
    token = next;
    limit = nextLimit(limit, items.length, page.size);
  }
}

export function asObject(item: Fields, endpoint: Endpoint): KubeObject {
  return Object.assign(dropNulls(item), {
    apiVersion: apiVersionOf(endpoint),
    kind: endpoint.kind,
  });
}

function collectionOf(endpoint: Endpoint, namespace?: string): string {
  const scope = namespace && endpoint.namespaced ? `/namespaces/${namespace}` : '';
  return `${basePathOf(endpoint)}${scope}/${endpoint.resource}`;
}

function queryOf({ labelSelector, fieldSelector }: Listing, limit: number, token?: string): string {
  const query = { limit: String(limit), labelSelector, fieldSelector, continue: token };
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return new URLSearchParams(given).toString();
}

function itemsOf({ kind, items }: Fields): Fields[] {
  // An empty list may have null for its items.
  const isList = Array.isArray(items) || (items === null && String(kind).endsWith('List'));
  const objects = listOf(items);
  if (isList && objects.every(isFields)) return objects;
  throw new RequestError('the answer is not a list of objects');
}

function continueTokenOf(answer: unknown): string | undefined {
  return textOf(valueAt(answer, ['metadata', 'continue']));
}

function isNew({ metadata }: Fields, seen: Set<string>): boolean {
  if (!isFields(metadata) || !metadata.name) return true;
  const key = [metadata.namespace, metadata.name].join('/');
  return seen.size < seen.add(key).size;
}

/** Aims at pages of one size in bytes, since that is what bounds memory. */
function nextLimit(limit: number, count: number, size: number): number {
  const fitting = count === 0 ? limit : Math.floor((PAGE_BYTES * count) / size);
  return Math.max(MIN_PAGE_ITEMS, Math.min(fitting, limit * 4, MAX_PAGE_ITEMS));
}
