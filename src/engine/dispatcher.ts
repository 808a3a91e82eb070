import type { Match } from './catalog.js';
import { FieldIndex } from './field-index.js';
import { hasField } from './field-pattern.js';
import type { KindInfo } from './kinds.js';
import type { Subject, View } from './subject.js';

/** A check or a collection, waiting for its kinds. */
export interface Listener {
  match: Match;
  /** The rule that it judges for. Collections have none. */
  rule?: string;
  /** It has nothing to do unless one of these field patterns matches. */
  patterns: string[];
  offer: (subject: Subject, view: View) => void;
  fail: (subject: Subject, error: unknown) => void;
}

/** Offers each object to the listeners that it concerns. */
export class Dispatcher {
  /** The rules that had something to look at. */
  readonly rulesWithInput = new Set<string>();
  private readonly listeners: Listener[] = [];
  private readonly routes = new Map<KindInfo, { whole: Route; templates: Route }[]>();

  add(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** An object that is not judged still goes to the collections. */
  dispatch(subject: Subject, isJudged: boolean): void {
    const { kind, isGenerated } = subject;
    let variants = this.routes.get(kind);
    if (!variants) this.routes.set(kind, (variants = []));
    const { whole, templates } = (variants[Number(isGenerated) * 2 + Number(isJudged)] ??=
      this.routesFor(kind, isGenerated, isJudged));
    whole.send(subject, subject.whole);
    if (templates.isEmpty) return;
    for (const view of subject.templates) templates.send(subject, view);
  }

  private routesFor(
    kind: KindInfo,
    isGenerated: boolean,
    isJudged: boolean,
  ): { whole: Route; templates: Route } {
    const mayHavePods = kind.podSpecPaths?.length !== 0;
    const listeners = this.listeners
      .filter(({ match }) =>
        match.kinds.length > 0 ? match.kinds.includes(kind.key) : mayHavePods,
      )
      .filter(({ match, rule }) => (isJudged || !rule) && (match.owned || !isGenerated));
    const route = (podSpec: boolean): Route =>
      new Route(
        listeners.filter(({ match }) => match.podSpec === podSpec),
        this.rulesWithInput,
      );
    return { whole: route(false), templates: route(true) };
  }
}

class Route {
  readonly isEmpty: boolean;
  private readonly index = new FieldIndex();
  /** 1 for each listener that is offered every object. */
  private readonly always: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly offeredAlways: Listener[];
  private isUsed = false;

  constructor(
    private readonly listeners: Listener[],
    private readonly rulesWithInput: Set<string>,
  ) {
    this.isEmpty = listeners.length === 0;
    this.marks = new Uint8Array(listeners.length);
    this.always = Uint8Array.from(listeners, ({ match, patterns }, owner) => {
      const needed = match.has ?? patterns;
      for (const pattern of needed) this.index.add(pattern, owner);
      return needed.length === 0 ? 1 : 0;
    });
    this.offeredAlways = listeners.filter((_, owner) => this.always[owner]);
  }

  send(subject: Subject, view: View): void {
    if (!this.isUsed) for (const { rule } of this.listeners) if (rule) this.rulesWithInput.add(rule);
    this.isUsed = true;
    for (const listener of this.concernedBy(view)) offer(listener, subject, view);
  }

  private concernedBy({ frame }: View): Listener[] {
    try {
      const owners = this.index.ownersIn(frame);
      if (owners.length === 0) return this.offeredAlways;
      const marks = this.marks;
      marks.set(this.always);
      for (const owner of owners) marks[owner] = 1;
      return this.listeners.filter((_, owner) => marks[owner] === 1);
    } catch {
      // A snapshot withholds a field. Each listener finds out for itself whether it reads that one.
      return this.listeners;
    }
  }
}

function offer(listener: Listener, subject: Subject, view: View): void {
  try {
    const { has } = listener.match;
    if (!has || has.some((pattern) => hasField(view.frame, pattern)))
      listener.offer(subject, view);
  } catch (error) {
    listener.fail(subject, error);
  }
}
