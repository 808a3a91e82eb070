import { hopsBetween } from '../kube/version.js';
import type { EngineResult, RuleSummary } from '../model/finding.js';
import { withoutBlanks } from '../model/object.js';
import type { SeverityOverrides } from '../model/severity.js';
import { VERSION } from '../model/tool-version.js';
import { compareWithBaseline } from './baseline.js';
import { findingOf, inReportOrder } from './findings.js';
import { type GapContext, gapsOf } from './gaps.js';
import { healthCautions, notesOf } from './notes.js';
import { type OwnerContext, Owners } from './owners.js';
import type { ManualCheck, RehearsalResult, Report } from './schema.js';
import {
  namespaceResults,
  nodeResults,
  type NodeRow,
  ruleResults,
  totalsOf,
  verdictOf,
} from './statuses.js';
import { Waivers } from './waivers.js';

export interface ReportContext extends GapContext, OwnerContext {
  catalog: { rules: RuleSummary[] };
  skipped: Map<string, string>;
  target: string;
  now: Date;
  today: string;
  cwd: string;
  exclude?: string[];
  helm?: boolean;
  severity?: SeverityOverrides;
}

/** The shared variable `inventory`, from rules/shared/inventory.yaml. */
interface Inventory {
  provider: string;
  providerName: string;
  nodes: NodeRow[];
  manualChecks: ManualCheck[];
  notes: string[];
  cautions?: string[];
}

export function buildReport(result: EngineResult, context: ReportContext): Report {
  const { target, namespaces, baseline } = context;
  const { provider, providerName, ...inventory } = result.outputs.inventory as Inventory;
  const rehearsal = result.outputs.rehearsalShown as { summary?: RehearsalResult } | undefined;
  const waivers = new Waivers(context, result.annotated);
  const owners = new Owners(context, result);
  const findings = inReportOrder(
    result.findings.map((each) => {
      const finding = owners.assign(findingOf(each, context.severity), each.ownerLabels);
      return waivers.apply(finding, each.annotations);
    }),
  );
  const problems = { findings, gaps: gapsOf(result, context) };
  const { from: version, files } = result;
  const cautions = [
    ...(inventory.cautions ?? []),
    ...healthCautions(findings, context.catalog.rules),
  ];
  const notes = [cautions, notesOf(context, version), result.notes, inventory.notes, waivers.notes];

  const report: Report = withoutBlanks({
    schemaVersion: 1,
    tool: { name: 'k8s136', version: VERSION },
    generatedAt: context.now.toISOString(),
    target,
    source: withoutBlanks({
      ...context.source,
      version,
      ...(namespaces?.length === 1 ? { namespace: namespaces[0] } : { namespaces }),
      exclude: files && context.exclude?.length ? context.exclude : undefined,
      helm: context.helm === false ? false : undefined,
      provider,
      providerName,
    }),
    verdict: verdictOf(problems),
    summary: withoutBlanks({
      objects: result.objects,
      ...totalsOf(problems),
      filesRead: files?.read,
      filesPassedOver: files?.passedOver,
    }),
    hops: version ? hopsBetween(version, target) : [],
    notes: [...new Set(notes.flat())],
    cautions: cautions.length > 0 ? cautions : undefined,
    manualChecks: inventory.manualChecks,
    // Under -n no node is checked, and listing them would call them passed.
    nodes: namespaces === undefined ? nodeResults(inventory.nodes, problems) : [],
    namespaces: namespaceResults(result.namespaces, problems).map((row) =>
      withoutBlanks({ ...row, owner: owners.ofNamespace(row.name) }),
    ),
    findings,
    rules: ruleResults(context, result.rulesWithInput, findings, provider),
    gaps: problems.gaps,
    waivers: waivers.leftOver(),
    files: files && {
      read: files.readFiles.toSorted(),
      passedOver: files.passedOverFiles.toSorted(),
    },
    rehearsal: rehearsal?.summary,
  });
  const owned = withoutBlanks({ ...report, owners: owners.rollUp(report) });
  return baseline ? compareWithBaseline(owned, baseline) : owned;
}
