import { RequestError } from './connect/request-error.js';

const LABEL = /(\w+)="((?:[^"\\]|\\.)*)"/g;

export interface Sample {
  labels: Record<string, string | undefined>;
  value: number;
}

/** Refuses other text, in which the absence of a metric would mean nothing. */
export function requireMetrics(text: string): string {
  if (/^(# (HELP|TYPE) |[a-z_]\w*(\{.*\})? [-+\d.e]+$)/m.test(text)) return text;
  throw new RequestError('the answer holds no Prometheus metrics');
}

/** The samples of one metric in Prometheus's text format. */
export function samplesOf(text: string, metric: string): Sample[] {
  const lines = text.matchAll(new RegExp(`^${metric}(?:\\{(.*)\\})? (\\S+)`, 'gm'));
  return Array.from(lines, ([, labels = '', value]) => ({
    labels: Object.fromEntries(Array.from(labels.matchAll(LABEL), ([, key, to]) => [key, to])),
    value: Number(value),
  }));
}
