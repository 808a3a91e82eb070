import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outline, Resource, Twin } from '../../kube/input.js';
import type { Fields, KubeObject } from '../../kube/object.js';
import type { Client } from './connect/client.js';
import { failureOf, RequestError } from './connect/request-error.js';
import { apiVersionOf, basePathOf, type Endpoint } from './discovery.js';
import type { Listing } from './listings.js';
import { continueTokenOf, type Item, type Page, parsePage } from './page-text.js';

const METADATA_ONLY =
  'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const MAX_PAGE_ITEMS = 500;
const MIN_PAGE_ITEMS = 20;
const PAGE_BYTES = 4 * 2 ** 20;
/** One of these can be a megabyte, so their first page is small. */
const LARGE_KINDS = new Set(['Secret', 'ConfigMap', 'CustomResourceDefinition']);
const MAX_EXPIRIES = 5;

/** Every object of a list exactly once, a batch at a time. */
export async function* pagesOf(
  client: Client,
  endpoint: Endpoint,
  listing: Listing,
  { namespace, outline }: { namespace?: string; outline?: Outline },
): AsyncGenerator<Resource[]> {
  const accept = listing.metadataOnly ? METADATA_ONLY : undefined;
  const isLarge = LARGE_KINDS.has(endpoint.kind) && !listing.metadataOnly;
  const seen = new Set<string>();
  let limit = isLarge ? MIN_PAGE_ITEMS : MAX_PAGE_ITEMS;
  let expiries = 0;
  const itemOutline = outlineAt(endpoint, outline);

  async function fetchPage(token?: string): Promise<Page> {
    const path = `${collectionOf(endpoint, namespace)}?${queryOf(listing, limit, token)}`;
    try {
      const page = await client.parsed(path, (body) => parsePage(body, itemOutline), { accept });
      if (page.next && page.next === token)
        throw new RequestError('the server sends the same page again');
      return page;
    } catch (error) {
      const { status, answer } = failureOf(error).details;
      if (status !== 410 || !token || ++expiries > MAX_EXPIRIES) throw error;
      // The server may offer to go on from the same key. If not, start again and skip the seen.
      return fetchPage(continueTokenOf(answer));
    }
  }

  for (let coming: Promise<Page> | undefined = fetchPage(); coming;) {
    const { next, size, batches }: Page = await coming;
    limit = nextLimit(limit, size);
    // The server writes the next page while we check this one. A failure is thrown when it is awaited.
    coming = next ? fetchPage(next) : undefined;
    coming?.catch(() => {});
    // Lets that request leave before the parsing takes the thread.
    if (coming) await nextTurn();
    for (const items of batches) yield items.flatMap((item) => unseenOf(item, endpoint, seen));
  }
}

export function asObject(item: Fields, endpoint: Endpoint): KubeObject {
  return Object.assign(item, {
    apiVersion: apiVersionOf(endpoint),
    kind: endpoint.kind,
  });
}

/** The items of a list do not say their kind. `covers` writes it in, and twins are told by it. */
function outlineAt(endpoint: Endpoint, outline?: Outline): Outline | undefined {
  if (!outline?.kinds.includes(endpoint.kind)) return undefined;
  return { ...outline, covers: (item) => outline.covers(asObject(item, endpoint)) };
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

/** A list that starts again repeats its first objects. */
function unseenOf({ value, twins }: Item, endpoint: Endpoint, seen: Set<string>): Resource[] {
  const object = asObject(value, endpoint);
  const { namespace, name } = object.metadata ?? {};
  const isNew = (each: unknown): boolean => seen.size < seen.add([namespace, each].join('/')).size;
  const isFirstNew = !name || isNew(name);
  const others = twins?.filter((twin) => isNew(twin.name));
  if (isFirstNew) return [{ type: 'resource', object, origin: others ? { twins: others } : {} }];
  return (others ?? []).map((twin) => ({
    type: 'resource',
    object: outlineOfTwin(object, twin),
    origin: {},
  }));
}

function outlineOfTwin(pod: KubeObject, { name, node, uid }: Twin): KubeObject {
  const spec = node === undefined ? pod.spec : { ...(pod.spec as Fields), nodeName: node };
  return { ...pod, metadata: { ...pod.metadata, name, uid }, spec };
}

/** Aims at pages of one size in bytes, since that is what bounds memory. */
function nextLimit(limit: number, size: number): number {
  const fitting = Math.floor((PAGE_BYTES * limit) / size);
  return Math.max(MIN_PAGE_ITEMS, Math.min(fitting, limit * 4, MAX_PAGE_ITEMS));
}
