// Whether a scan could have seen a finding of an earlier one. If not, its absence proves nothing.
import { isAbsolute } from 'node:path';
import { matches } from './filter.js';
import { itemsOf } from './gaps.js';
import { scannedNamespaces } from './notes.js';
import { fileMatcher, liesIn } from './paths.js';
import { type Reach, reachIn } from './reach.js';
import type { Finding, Report, ReportGap } from './schema.js';
import { namespaceOf } from './statuses.js';

type Test = (finding: Finding) => boolean;

/** The scan was asked to look where the finding was, and its file did not fail. */
export function lookedAt(report: Report, earlier: Report): Test {
  const { source, filter = {}, files, nodes } = report;
  const ran = new Set(report.rules.flatMap(({ id, status }) => (status === 'skipped' ? [] : id)));
  const unread = new Set([
    ...report.gaps.flatMap(itemsOf).flatMap((gap) => gap.location?.file ?? []),
    ...(files?.passedOver ?? []),
  ]);
  const namespaces = scannedNamespaces(source);
  const isExcluded = fileMatcher(source.exclude ?? [], source.paths);
  const isLeftOut = leftOutBy(source.paths, earlier.source.paths);
  return (finding) => {
    const { rule, object, node, location, evidence } = finding;
    if (!ran.has(rule) || !matches(finding, filter)) return false;
    if (node !== undefined && nodes.length === 0) return false;
    if (source.helm === false && evidence?.some((each) => each.source === 'helm-release'))
      return false;
    if (namespaces && object && !namespaces.includes(namespaceOf(finding) ?? '')) return false;
    const file = location?.file;
    return file === undefined || !(unread.has(file) || isExcluded(file) || isLeftOut(file));
  };
}

/** A gap could hold the finding. One that hid the same thing from the earlier scan cannot. */
export function hiddenByGap(report: Report, earlier: Report): Test {
  const known = new Set(earlier.gaps.flatMap(itemsOf).map(({ id }) => id));
  const [readBefore, readNow] = [new Set(earlier.files?.read), new Set(report.files?.read)];
  const hiding = report.gaps
    .flatMap(itemsOf)
    .filter(({ id, denied, location }) => !known.has(id) || !(denied ?? location));
  const [denials, gaps] = [
    hiding.filter((gap) => gap.comparedIn),
    hiding.filter((gap) => !gap.comparedIn),
  ];
  const reachOf = reachIn(report);
  const within = (isChosen: (gap: ReportGap) => boolean): Test =>
    reachedBy(gaps.filter(isChosen).map(reachOf));
  const inAnyGap = within(() => true);
  const inGapOutsideFiles = within(({ location }) => !location);
  const inNewFile = within(({ location }) => !!location && !readBefore.has(location.file));
  return (finding) => {
    const { location, environments } = finding;
    if (denials.some((gap) => couldDeny(gap, finding))) return true;
    if (!location || environments) return inAnyGap(finding);
    // Its file may have been renamed and broken at once.
    return inGapOutsideFiles(finding) || (!readNow.has(location.file) && inNewFile(finding));
  };
}

/** A finding with evidence was seen in more than its object, such as a pod or a Helm release. */
function couldDeny({ kinds = [], comparedIn = [] }: ReportGap, finding: Finding): boolean {
  const { rule, object, evidence } = finding;
  if (!object || evidence || comparedIn.includes(rule)) return true;
  return kinds.some((kind) => kind.split('/').at(-1) === object.kind);
}

function reachedBy(reaches: readonly Reach[]): Test {
  const keys = new Set(
    reaches.flatMap(({ rule: [rule = '*'] = [], namespace, node = [] }) =>
      namespace
        ? [
            ...namespace.map((name) => `${rule} namespace ${name}`),
            ...node.map((name) => `${rule} node ${name}`),
          ]
        : `${rule} *`,
    ),
  );
  return (finding) => {
    const places = ['*', `namespace ${namespaceOf(finding) ?? ''}`, `node ${finding.node ?? ''}`];
    return places.some((place) => keys.has(`* ${place}`) || keys.has(`${finding.rule} ${place}`));
  };
}

/** A scan of a part of the earlier paths leaves out the rest. Other paths are taken for a move. */
function leftOutBy(paths: string[] = [], earlier: string[] = []): (file: string) => boolean {
  const isPart =
    !paths.some((path) => path === '-' || isAbsolute(path)) &&
    paths.some((path) => earlier.some((folder) => liesIn(path, folder)));
  return (file) => isPart && !paths.some((path) => liesIn(file, path));
}
