import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { deploymentBehind } from '../kube/owners.js';
import { compareText } from '../model/compare.js';
import type { EngineFinding, Evidence, Subject } from '../model/finding.js';
import { groupBy } from '../model/groups.js';
import type { ObjectRef } from '../model/object.js';
import { isWorse } from '../model/severity.js';
import type { KindTable } from '../rules/kinds.js';
import { type CheckedObject, idOf } from './checked-object.js';
import { acrossEnvironments } from './environments.js';
import type { Hit, Merged } from './hit.js';
import { masked } from '../model/secrets.js';

interface Workload {
  subject: Subject;
  isGenerated: boolean;
}

/** Merges hits into one finding per thing to edit, in whatever order they came. */
export class RollUp {
  private readonly hits: Hit[] = [];
  /** Of an owner's pods with the same hit, only one is kept. */
  private readonly podHits = new Map<string, Hit>();
  private readonly workloads = new Map<string, Workload>();
  private readonly presumedOwners = new Map<string, ObjectRef>();

  constructor(private readonly kinds: KindTable) {}

  see(checked: CheckedObject): void {
    const { subject, kind, object, origin, isGenerated } = checked;
    if (kind.key === 'Pod') {
      const deployment = subject.owner && deploymentBehind(object, subject.owner);
      if (subject.owner && deployment) this.presumedOwners.set(this.id(subject.owner), deployment);
    } else if (!origin.release && !origin.subject && checked.templates.length > 0) {
      const copy = this.workloads.get(subject.id)?.subject;
      const kept = copy?.uid && copy.uid === subject.uid ? asOne(subject, copy) : subject;
      this.workloads.set(subject.id, { subject: kept, isGenerated });
    }
  }

  add(hit: Hit, locate: () => Hit['location']): void {
    const located = (): Hit => Object.assign(hit, { location: locate() });
    const { owner, ref } = hit.subject;
    if (!owner || ref?.kind !== 'Pod') return void this.hits.push(located());
    const key = `${this.id(owner)} ${hit.rule} ${hit.identity}`;
    const earlier = this.podHits.get(key);
    if (!earlier || compareHits(hit, earlier) < 0) this.podHits.set(key, located());
  }

  findings(): EngineFinding[] {
    const groups = new Map<string, { root: Subject; hits: Hit[] }>();
    for (const hit of [...this.hits, ...this.podHits.values()]) {
      const root = this.rootOf(hit.subject);
      const key = `${hit.rule}\0${root.id}\0${root.sourceFile ?? ''}\0${hit.identity}`;
      const group = groups.get(key);
      if (group) group.hits.push(hit);
      else groups.set(key, { root, hits: [hit] });
    }
    const findings = [...groups].flatMap(([key, { root, hits }]) =>
      merge(root, hits).map((merged, index) => ({
        fingerprint: hash('sha256', `${key}\0${index}`).slice(0, 32),
        ...merged,
      })),
    );
    return acrossEnvironments(findings).map(findingOf);
  }

  private id(ref: ObjectRef): string {
    return idOf(ref, this.kinds);
  }

  private rootOf(start: Subject): Subject {
    let next = this.ownerOf(start);
    if (!next) return start;
    let subject = start;
    const visited = new Set([subject.id]);
    for (; next && !visited.has(next.id); next = this.ownerOf(next)) {
      visited.add(next.id);
      subject = next;
    }
    return subject;
  }

  /** For a ReplicaSet that was not read: the Deployment that its pods or its name point to. */
  private presumedOwnerOf({ id, ref }: Subject): ObjectRef | undefined {
    const told = this.presumedOwners.get(id);
    if (told || ref?.kind !== 'ReplicaSet') return told;
    const named = { ...ref, kind: 'Deployment', name: ref.name.replace(/-[^-]+$/, '') };
    return this.workloads.has(this.id(named)) ? named : undefined;
  }

  private ownerOf(subject: Subject): Subject | undefined {
    const workload = this.workloads.get(subject.id);
    const owner = subject.owner ?? (workload ? undefined : this.presumedOwnerOf(subject));
    if (!owner || subject.release) return undefined;
    const id = this.id(owner);
    const known = this.workloads.get(id)?.subject;
    const isGenerated = subject.ref?.kind === 'Pod' || workload?.isGenerated || !subject.owner;
    // Anything else rolls up only to an owner that holds the pod template to edit.
    if (!isGenerated) return workload ? known : undefined;
    return known ?? { ref: owner, id, sourceFile: subject.sourceFile };
  }
}

/** The root's own hits are findings. Those of its pods and its release only back them up. */
function merge(root: Subject, hits: Hit[]): Omit<Merged, 'fingerprint'>[] {
  const isOwn = ({ subject }: Hit): boolean => subject.id === root.id && !subject.release;
  const own = withoutCopies(hits.filter(isOwn));
  const others = hits.filter((hit) => !isOwn(hit)).sort(compareHits);
  const released = others.find((hit) => hit.subject.release);
  const [worst] = others;
  if (own.length === 0) return worst ? [{ root, hit: worst, released }] : [];
  return own.map((hit) => {
    if (!worst || !isWorse(worst.severity, hit.severity))
      return { root: hit.subject, hit, released };
    const { severity, message, help, since, details } = worst;
    return {
      root: hit.subject,
      hit: { ...hit, severity, message, help, since, details },
      released,
    };
  });
}

/** Two exports of one live object are one object, and the worse of them counts. */
function withoutCopies(hits: Hit[]): Hit[] {
  const places = groupBy(hits, (hit) =>
    hit.subject.uid ? `${hit.subject.uid} ${hit.at.join('.')}` : hit,
  );
  return places.flatMap((copies) => {
    const worst = copies.reduce((a, b) => (isWorse(b.severity, a.severity) ? b : a)).subject;
    const subject = copies.map((hit) => hit.subject).reduce(asOne, worst);
    return copies.filter((hit) => hit.subject === worst).map((hit) => ({ ...hit, subject }));
  });
}

/** A waiver holds only if both copies have it, since nothing says which is the later. */
function asOne(subject: Subject, copy: Subject): Subject {
  return isDeepStrictEqual(subject.annotations, copy.annotations)
    ? subject
    : { ...subject, annotations: undefined };
}

function findingOf({ root, hit, released, fingerprint, environments }: Merged): EngineFinding {
  const { subject, rule, severity, message, help, since, details, about, at, location } = hit;
  const isRolledUp = subject.id !== root.id;
  const evidence = hit.evidence?.slice() ?? [];
  if (isRolledUp && subject.ref) evidence.push(ownedEvidence(subject.ref));
  if (released?.subject.release) evidence.push(releaseEvidence(released.subject.release));
  const shown = {
    message,
    help,
    details,
    object: root.ref,
    evidence: evidence.length > 0 ? evidence : undefined,
  };
  return {
    rule,
    ...{ severity, since, about, at, location, fingerprint, environments },
    ...masked(shown, hit.secrets),
    node: root.node,
    annotations: root.annotations,
    ownerLabels: root.ownerLabels ?? subject.ownerLabels,
    fix: isRolledUp ? undefined : hit.fix,
  };
}

function ownedEvidence({ kind, name }: ObjectRef): Evidence {
  return { source: kind, detail: `found in its ${kind} \`${name}\`` };
}

function releaseEvidence(release: NonNullable<Subject['release']>): Evidence {
  const { namespace, name, revision, deployedAt } = release;
  return {
    source: 'helm-release',
    detail: `in revision ${revision} of Helm release \`${namespace}/${name}\`; a \`helm upgrade\` with the chart fixed clears it`,
    manager: 'helm',
    time: deployedAt,
  };
}

/** Worst first, then templates before pods, then by name. */
function compareHits(a: Hit, b: Hit): number {
  if (a.severity !== b.severity) return isWorse(a.severity, b.severity) ? -1 : 1;
  const podsLast = Number(a.subject.ref?.kind === 'Pod') - Number(b.subject.ref?.kind === 'Pod');
  return podsLast || compareText(a.subject.id, b.subject.id);
}
