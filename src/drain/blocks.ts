// Nodes in blocks that know their most free room, so a search of a full cluster skips most of them.
import type { Demand, Node } from './cluster.js';

const BLOCK_SIZE = 32;

/** Gives the block that holds all the others. */
export function formBlocks(nodes: Node[]): Block {
  const blocks: Block[] = [];
  for (let first = 0; first < nodes.length; first += BLOCK_SIZE)
    blocks.push(new Block(nodes.slice(first, first + BLOCK_SIZE)));
  return new Block(blocks);
}

type Part = Pick<Node, 'free' | 'isOpen' | 'block'>;

export class Block implements Part {
  /** No open part has more of a resource free. It rises with theirs, and falls only when measured. */
  readonly free: number[] = [];
  readonly isOpen = true;
  block?: Block;
  private isAllOpen = false;

  constructor(private readonly parts: Part[]) {
    for (const part of parts) part.block = this;
    this.measure();
  }

  /** False only if none of its nodes has room. */
  mayHold({ reach, requests }: Demand): boolean {
    if (reach.ignoresCordon) return true;
    for (const request of requests) if (this.lacks(request)) return false;
    return true;
  }

  /** True only if every node is open, and short of this. */
  allLack(request: Demand['requests'][number]): boolean {
    return this.isAllOpen && this.lacks(request);
  }

  /** Call it when a part has gained room. */
  cover({ isOpen, free }: Part): void {
    if (isOpen && raise(this.free, free)) this.block?.cover(this);
  }

  /** Call it when a part has opened or closed, or when the block had less room than it promised. */
  measure(): void {
    this.free.fill(0);
    this.isAllOpen = true;
    for (const { isOpen, free } of this.parts) {
      if (isOpen) raise(this.free, free);
      else this.isAllOpen = false;
    }
    this.block?.cover(this);
  }

  private lacks({ resource, amount }: Demand['requests'][number]): boolean {
    return amount > (this.free[resource] ?? 0);
  }
}

/** Whether any of them rose. */
function raise(most: number[], amounts: number[]): boolean {
  let hasRisen = false;
  for (let at = 0; at < amounts.length; at++) {
    const amount = amounts[at] ?? 0;
    if (amount <= (most[at] ?? -Infinity)) continue;
    most[at] = amount;
    hasRisen = true;
  }
  return hasRisen;
}
