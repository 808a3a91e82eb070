import { metadataPathOf } from '../kube/pod-templates.js';
import { WithheldError } from '../model/errors.js';
import type { Evidence, Subject, Statement } from '../model/finding.js';
import type { Location, Origin } from '../model/input.js';
import {
  dropNulls,
  type Fields,
  isFields,
  joinPaths,
  NO_PATH,
  type ObjectRef,
  type Path,
} from '../model/object.js';
import type { Check, Outcome, Rule } from '../rules/catalog.js';
import { parseFieldPattern, type PatternRoot } from '../rules/field-pattern.js';
import { type Names, Scope } from '../rules/scope.js';
import { stepAt } from '../rules/severity.js';
import { stableText, toJson } from '../rules/values.js';
import { type CheckedObject, locationIn, type View } from './checked-object.js';
import { type FieldMatch, ItemValues, nameOf } from './field-match.js';
import type { Hit } from './hit.js';
import { type Place, placeOf } from './rule-gaps.js';

export interface Results {
  /** Looking a line up costs a read, so it is left until the hit is known to be kept. */
  hit: (hit: Hit, locate: () => Location | undefined) => void;
  /** The rule says that it cannot tell. */
  unknown: (hit: Hit, locate: () => Location | undefined) => void;
  failure: (rule: string, place: Place, error: unknown) => void;
}

/** A field that passed the conditions so far. */
interface Site {
  subject: Subject;
  /** From the subject's root. */
  at: Path;
  /** The field, named in a way that survives reordered lists. */
  name: string;
  origin: Origin;
  /** From the root of the object that the origin tells of. */
  inObject: Path;
  /** What the later conditions read, once the object is gone. */
  kept: Fields | undefined;
}

/** Runs one check of a rule. */
export class CheckRunner {
  private readonly waiting = new Map<string | number, Site>();
  private lastPod?: Subject;

  constructor(
    readonly rule: Rule,
    readonly check: Check,
    private readonly names: Names,
    private readonly target: string,
    private readonly results: Results,
  ) {}

  offer(checked: CheckedObject, view: View): void {
    if (!this.check.everyPod && this.followsItsTwin(checked)) return;
    const { partial } = checked.origin;
    // Without `forEach` a check is about the whole, and a patch is not whole.
    if (partial && this.check.forEach.length === 0 && this.check.field === undefined) return;
    try {
      if (this.check.forEach.length === 0) return this.offerWhole(checked, view);
      for (const { root, walker } of this.check.forEach.map(parseFieldPattern)) {
        const matches: FieldMatch[] = [];
        walker((item, path) => matches.push({ item, path: [...path] }))(view.frame[root], []);
        for (const match of matches) this.offerMatch(checked, view, root, match);
      }
    } catch (error) {
      if (!partial) this.results.failure(this.rule.id, placeOf(checked), error);
    }
  }

  /** Checks what was waiting for the collections. */
  finish(): void {
    for (const site of this.waiting.values()) {
      try {
        const scope = new Scope(this.names, undefined, undefined, site.kept);
        if (scope.passes(this.check.whenCollected)) this.reportRows(scope, site);
      } catch (error) {
        const { subject, origin } = site;
        const place = { subject, location: locationOf(site), secrets: origin.secrets };
        this.results.failure(this.rule.id, place, error);
      }
    }
    this.waiting.clear();
  }

  /** An owner's pods arrive in a row, and the one with the first name stands for them. */
  private followsItsTwin({ subject, kind, isGenerated, origin }: CheckedObject): boolean {
    if (kind.key !== 'Pod' || !isGenerated || origin.partial) return false;
    const last = this.lastPod;
    if (last && last.id <= subject.id && isSameRef(last.owner, subject.owner)) return true;
    this.lastPod = subject;
    return false;
  }

  private offerWhole(checked: CheckedObject, view: View): void {
    const root = view.template ? 'podSpec' : 'object';
    this.offerMatch(checked, view, root, { item: view.frame[root], path: NO_PATH });
  }

  private offerMatch(
    checked: CheckedObject,
    view: View,
    root: PatternRoot,
    match: FieldMatch,
  ): void {
    const { item, path } = match;
    const base = view.frame[root];
    const scope = new Scope(this.names, view.frame, new ItemValues(base, item, path));
    if (!scope.passes(this.check.when)) return;

    const { field = NO_PATH } = this.check;
    const inObject =
      field[0] === 'object'
        ? field.slice(1)
        : joinPaths(joinPaths(pathOfRoot(view, root), path), field);
    const { subject, origin } = checked;
    const inSubject = origin.subject?.path ?? NO_PATH;
    const site: Site = {
      subject,
      at: joinPaths(inSubject, inObject),
      name: nameOf(base, match, inSubject, field),
      origin,
      inObject,
      kept: this.check.keep && scope.keep(this.check.keep),
    };
    if (site.kept) this.wait(site, checked.isGenerated);
    else this.reportRows(scope, site);
  }

  private wait(site: Site, isGenerated: boolean): void {
    const { subject, origin } = site;
    // An owner's pods are mostly alike, and one of each kind is enough.
    const key = (isGenerated && likenessOf(site)) || this.waiting.size;
    const earlier = this.waiting.get(key)?.subject;
    if (earlier && earlier.id <= subject.id) return;
    // Text that cannot be read again is let go, unless a row may point further into it. What was
    // rendered stays in memory anyway.
    const isLazy = origin.isOnDisk || origin.rendered || this.check.rows !== undefined;
    if (!isLazy) site.origin = fixedAt(origin, locationOf(site));
    this.waiting.set(key, site);
  }

  private reportRows(scope: Scope, site: Site): void {
    if (this.check.rows === undefined) return this.report(scope, site);
    const rows = scope.evaluate(this.check.rows);
    if (!Array.isArray(rows)) throw new Error('"rows" did not give a list');
    for (const row of rows) {
      const rowScope = scope.withRow(row);
      if (rowScope.passes(this.check.rowWhen)) this.report(rowScope, site, row);
    }
  }

  private report(scope: Scope, site: Site, row?: unknown): void {
    const { severity, key } = this.check;
    const chosen = severity.find(({ when }) => when === undefined || scope.test(when));
    const step = chosen && stepAt(chosen, this.target);
    if (!step || step.outcome === 'none') return;

    const below = isFields(row) && Array.isArray(row.path) ? toJson<Path>(row.path) : NO_PATH;
    const statement = this.statement(scope, step.outcome, step.release, site.origin);
    const rowName = typeof row === 'object' ? '' : String(row ?? '');
    const hit = Object.assign(statement, {
      subject: site.subject,
      secrets: site.origin.secrets,
      identity: key === undefined ? `${site.name} ${rowName}` : stableText(scope.evaluate(key)),
      at: joinPaths(site.at, below),
    });
    this.results[step.outcome === 'gap' ? 'unknown' : 'hit'](hit, () => locationOf(site, below));
  }

  private statement(
    scope: Scope,
    outcome: Exclude<Outcome, 'none'>,
    release: string | undefined,
    origin: Origin,
  ): Statement {
    const { message, help, since, evidence, details, fix } = this.check;
    const isEditable = origin.file !== undefined && !origin.release && !origin.rendered;
    const canFix = isEditable && fix && (fix.when === undefined || scope.test(fix.when));
    return {
      rule: this.rule.id,
      severity: outcome === 'gap' ? 'info' : outcome,
      message: scope.fill(message),
      help: (help && scope.fill(help).trim()) || undefined,
      since: (since === undefined ? release : String(scope.evaluate(since))) || undefined,
      evidence: evidence === undefined ? undefined : toJson<Evidence[]>(scope.evaluate(evidence)),
      details: details && dropNulls(toJson<Fields>(scope.project(details))),
      about: this.check.about,
      fix: canFix ? fix.name : undefined,
    };
  }
}

/** Values with a field that a snapshot withholds cannot be told to be alike. */
function likenessOf({ subject: { owner }, name, kept = {} }: Site): string | undefined {
  try {
    const { apiVersion, kind, namespace, name: ownerName } = owner ?? {};
    const values = Object.values(kept).map(stableText);
    return [apiVersion, kind, namespace, ownerName, name, ...values].join('\0');
  } catch (error) {
    if (error instanceof WithheldError) return undefined;
    throw error;
  }
}

function isSameRef(a?: ObjectRef, b?: ObjectRef): boolean {
  return (
    a?.name === b?.name &&
    a?.namespace === b?.namespace &&
    a?.kind === b?.kind &&
    a?.apiVersion === b?.apiVersion
  );
}

function locationOf({ origin, inObject }: Site, below = NO_PATH): Location | undefined {
  return locationIn(origin, joinPaths(inObject, below));
}

// A closure made inside the runner would keep the whole object alive.
function fixedAt({ file, release, secrets }: Origin, location: Location | undefined): Origin {
  return { file, release, secrets, locate: () => location };
}

function pathOfRoot({ template }: View, root: PatternRoot): Path {
  if (!template || root === 'object') return NO_PATH;
  return root === 'podSpec' ? template.specPath : metadataPathOf(template.specPath);
}
