// Tells manifests, and the other documents that rules read, from everything else.
import { documentOf } from '../../kube/documents.js';
import { isFields, type Fields, type KubeObject, type Path } from '../../kube/object.js';
import { TEMPLATE_KEY } from '../parse/tidy.js';

export interface Recognised {
  object: KubeObject;
  /** Where it sits in the value. */
  path: Path;
}

const SAMPLE_BYTES = 256 * 1024;
const API_VERSION = /^([a-z\d.-]+\/)?v\d+((alpha|beta)\d+)?$/;
const TEMPLATE = /\{\{|\{%|<%|\$\{\w|%\{/;
const HELM_ACTION = /\{\{[^}]*(\.Values|\.Release|\binclude\s|\btemplate\s)/;
const YTT_ACTION = /(^|:|-)[ \t]*#@[ a-z]/m;

/** A Prometheus rule file or a Grafana dashboard. */
export function recogniseDocument(value: Fields): Recognised | undefined {
  const { groups } = value;
  if (Array.isArray(groups) && groups.some((group) => Array.isArray(group?.rules))) {
    return { object: documentOf('RuleFile', { groups }), path: [] };
  }
  if (isDashboard(value)) return { object: documentOf('Dashboard', value), path: [] };
  // As Grafana's API gives it.
  if (!isFields(value.dashboard) || !isDashboard(value.dashboard)) return undefined;
  return { object: documentOf('Dashboard', value.dashboard), path: ['dashboard'] };
}

function isDashboard(value: Fields): boolean {
  const { panels, rows, templating } = value;
  if (Array.isArray(panels) || (isFields(templating) && Array.isArray(templating.list)))
    return true;
  return Array.isArray(rows) && rows.some((row) => Array.isArray(row?.panels));
}

/** The field that a manifest lacks, when it is plainly meant to be one. */
export function missingField(value: Fields): 'apiVersion' | 'kind' | undefined {
  const { apiVersion, kind, metadata, spec, data } = value;
  if (typeof apiVersion === 'string' && API_VERSION.test(apiVersion)) {
    const isChart = 'name' in value || 'entries' in value || 'repositories' in value;
    return (metadata ?? spec ?? data) || (!isChart && Object.keys(value).length === 1)
      ? 'kind'
      : undefined;
  }
  const isKind = typeof kind === 'string' && /^[A-Z]/.test(kind);
  return isKind && isFields(metadata) ? 'apiVersion' : undefined;
}

export function sampleOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, SAMPLE_BYTES);
}

/** Whether text that does not parse was meant for a cluster, Prometheus or Grafana. */
export function looksReadable(text: string): boolean {
  if (/^\s*(\[\s*)*\{\s*"/.test(text)) {
    const has = (key: string): boolean => new RegExp(`"${key}"\\s*:`).test(text);
    if (has('apiVersion'))
      return ['kind', 'items', 'metadata', 'data'].some(has) || text.length < 80;
    return (has('kind') && has('metadata')) || (has('expr') && (has('panels') || has('groups')));
  }
  // Keys further in belong to something else, such as the values of a chart.
  const indent = /^[ \t]*(?=[\w"'-])/m.exec(text)?.[0].length ?? 0;
  const key = (pattern: string): boolean =>
    new RegExp(`^(\\{\\s*|[ \\t]{0,${indent + 2}}|[ \\t]{0,${indent}}- )["']?${pattern}`, 'm').test(
      text,
    );
  const atTop = (name: string): boolean =>
    new RegExp(`^[ \\t]{0,${indent}}(- |\\{\\s*)?["']?${name}["']?[ \\t]*:`, 'm').test(text);
  if (atTop('apiVersion')) return key('(kind|items|metadata|spec|data)\\b');
  if (atTop('kind')) return key('(apiVersion|metadata)\\b');
  return atTop('groups') && /\bexpr:/.test(text);
}

export function hasTemplateSyntax(text: string): boolean {
  return TEMPLATE.test(text);
}

export function hasHelmAction(text: string): boolean {
  return HELM_ACTION.test(text);
}

/** Whether an object that did parse still has holes where a template engine would write. */
export function isUnrendered(object: KubeObject, bytes: Buffer): boolean {
  if (TEMPLATE.test(object.apiVersion) || TEMPLATE.test(object.kind)) return true;
  if (object.metadata?.uid) return false;
  if (bytes.includes('{{') && hasActionAsKey(object)) return true;
  return bytes.includes('#@') && !('data' in object) && YTT_ACTION.test(bytes.toString('latin1'));
}

function hasActionAsKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return TEMPLATE_KEY in value || Object.values(value).some(hasActionAsKey);
}
