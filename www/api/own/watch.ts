// Catches callbacks that change a state, or that answer differently the second time. That costs many
// times what a node does, so it watches the top of the tree, and a sample of the rest.

import { checkOrder, childrenOf, Flaw, labelOf, MOST_CHILDREN, type Place } from "./calls.ts";
import type { Child, Definition } from "./define.ts";
import { Fingerprints } from "./fingerprint.ts";

/** Work is counted in values looked at. A child counts as this many, besides its state. */
const WORK_OF_A_CHILD = 600;
/** A few milliseconds, and about 1,000 small states. */
const ALLOWANCE = 750_000;
/** Of a list that is endless. */
const MOST_WATCHED = 32;

/** What the callbacks said of a node's children when it was first expanded. */
export interface Memory {
  said?: unknown[];
  below: Memory[];
}

export class Watch {
  /** Where it found what it throws. */
  callback = "";
  place: Place;
  readonly #definition: Definition;
  readonly #prints = new Fingerprints();
  #keptWork = 0;
  /** A child that goes unwatched earns one unit of work. */
  credit = ALLOWANCE / 4;

  constructor(definition: Definition, start: Place) {
    [this.#definition, this.place] = [definition, start];
  }

  /** A throw or a bad value is left for the search to find, since it may never come here. */
  #call<T>(callback: string, place: Place, print: unknown, call: () => T): T | undefined {
    [this.callback, this.place] = [callback, place];
    let result: T | undefined;
    try {
      result = call();
    } catch {
      return undefined;
    }
    if (!Object.is(this.#prints.of(place.state), print)) throw new Flaw("changedState");
    if (result instanceof Promise) throw new Flaw("promised");
    return result;
  }

  /** Calls each callback of a state, and tells `hear` each result. */
  test(place: Place, hear: (said: unknown) => void = () => {}): void {
    const print = this.#prints.of(place.state);
    for (const callback of ["h", "isGoal", "key"] as const) {
      const result = this.#call(callback, place, print, () =>
        this.#definition[callback]?.(place.state),
      );
      hear(typeof result === "object" || result);
    }
  }

  #expand(parent: Place, isEndless: boolean, hear: (said: unknown) => void): void {
    const [children, prints]: [Child<unknown>[], unknown[]] = [[], []];
    let isOrdered = false;
    this.#call("children", parent, this.#prints.of(parent.state), () => {
      const list = childrenOf(this.#definition, parent.state);
      isOrdered = isEndless && !Array.isArray(list);
      for (const { move, state, cost } of list) {
        children.push({ move, state, cost });
        if (prints.push(this.#prints.of(state)) === (isOrdered ? MOST_WATCHED : MOST_CHILDREN))
          break;
      }
    });
    hear(children.length);
    for (const [rank, child] of children.entries()) {
      // A generator may hand out one object, and go on changing it.
      if (!Object.is(this.#prints.of(child.state), prints[rank])) throw new Flaw("changedState");
      for (const said of [labelOf(child), String(child.cost), prints[rank]]) hear(said);
    }
    for (const child of children) this.test({ ...child, parent }, hear);
    [this.callback, this.place] = ["children", parent];
    if (isOrdered) checkOrder(this.#definition, children);
    this.#prints.work += WORK_OF_A_CHILD * (children.length + 1);
  }

  /** Expands a node on the side, and compares that with its memory, or else with a second go. */
  check(parent: Place, isEndless: boolean, memory: Memory | undefined): void {
    const [began, isKnown] = [this.#prints.work, !!memory?.said];
    const said = memory?.said ?? [];
    if (!isKnown) this.#expand(parent, isEndless, (each) => said.push(each));
    if (memory && !isKnown) {
      memory.said = said;
      this.#keptWork += this.#prints.work - began;
    }
    let at = 0;
    this.#expand(parent, isEndless, (each) => {
      if (!Object.is(each, said[at++])) throw new Flaw("differs");
    });
    if (isKnown || !memory) this.credit -= this.#prints.work - began;
  }

  isDue(memory: Memory | undefined): boolean {
    return this.credit > 0 || (!!memory && !memory.said);
  }

  renew(): void {
    this.credit = ALLOWANCE;
  }

  /** Of the child at `rank`, if it has one or there is room for one. */
  memoryOf(parent: Memory, rank: number): Memory | undefined {
    const memory = parent.below[rank];
    if (memory?.said) return memory;
    if (this.#keptWork > ALLOWANCE || rank > MOST_CHILDREN) return undefined;
    parent.below[rank] ??= { below: [] };
    return parent.below[rank];
  }

  /** About how many bytes a state takes. */
  bytesOf(state: unknown): number {
    const began = this.#prints.work;
    this.#prints.of([state]);
    return 96 + 8 * (this.#prints.work - began);
  }
}
