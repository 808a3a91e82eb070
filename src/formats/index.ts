import { ScanError } from '../kube/errors.js';
import type { AnyReport } from '../report/schema.js';

export const FORMATS = [
  'table',
  'json',
  'sarif',
  'gitlab',
  'junit',
  'markdown',
  'html',
  'prometheus',
] as const;

export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  /** Use terminal colours in the table. */
  color?: boolean;
  /** List everything in the table, with no folding and no caps. */
  verbose?: boolean;
  /** The table's width in columns: 100 by default, and never under 60. */
  width?: number;
}

type Renderer = (report: AnyReport, options: RenderOptions) => string;

// A scan loads only the format that it prints.
const LOADERS: Record<Format, () => Promise<Renderer>> = {
  table: async () => (await import('./table/index.js')).renderTable,
  json: async () => (await import('./json.js')).renderJson,
  sarif: async () => (await import('./sarif.js')).renderSarif,
  gitlab: async () => (await import('./gitlab.js')).renderGitLab,
  junit: async () => (await import('./junit.js')).renderJUnit,
  markdown: async () => (await import('./markdown/index.js')).renderMarkdown,
  html: async () => (await import('./html/index.js')).renderHtml,
  prometheus: async () => (await import('./prometheus.js')).renderPrometheus,
};

export async function render(
  report: AnyReport,
  format: Format,
  options: RenderOptions = {},
): Promise<string> {
  if (!FORMATS.includes(format)) {
    throw new ScanError(`There is no format "${format}". Use one of: ${FORMATS.join(', ')}.`);
  }
  const renderer = await LOADERS[format]();
  try {
    return renderer(report, options);
  } catch (error) {
    if (!(error instanceof RangeError) || !error.message.includes('string length')) throw error;
    throw new ScanError(
      `As ${format}, the report is past the limit of 512 MiB. Use table or html, or fewer clusters.`,
    );
  }
}
