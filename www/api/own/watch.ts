// Catches callbacks that change a state, or that answer differently the second time. That costs many
// times what a node does, so it watches the top of the tree, and a sample of the rest.

import {
  allOf,
  childrenOf,
  costInHundredths,
  Flaw,
  hInHundredths,
  keyOf,
  labelOf,
  type Place,
} from "./calls.ts";
import type { Definition } from "./define.ts";
import { Fingerprints } from "./fingerprint.ts";

/** Work is counted in values looked at. A child counts as this many, besides its state. */
const WORK_OF_A_CHILD = 600;
/** A few milliseconds, and about 1,000 small states. */
const ALLOWANCE = 750_000;
const MOST_WATCHED = { finite: 10_000, endless: 32 };

/** What the callbacks said of a node's children when it was first expanded. */
export interface Memory {
  said?: unknown[];
  below: Memory[];
}

export class Watch {
  /** What it was calling when it threw. */
  callback = "";
  place: Place;
  readonly #definition: Definition;
  readonly #prints = new Fingerprints();
  #keptWork = 0;
  /** A child that goes unwatched earns one unit of work. */
  credit = ALLOWANCE;

  constructor(definition: Definition, start: Place) {
    [this.#definition, this.place] = [definition, start];
  }

  #call<T>(callback: string, place: Place, print: unknown, call: () => T): T {
    [this.callback, this.place] = [callback, place];
    const result = call();
    if (!Object.is(this.#prints.of(place.state), print)) throw new Flaw("changedState");
    if (result instanceof Promise) throw new Flaw("promised");
    return result;
  }

  isEndless(place: Place): boolean {
    const all = (): unknown => allOf(childrenOf(this.#definition, place.state));
    return !this.#call("children", place, this.#prints.of(place.state), all);
  }

  /** Calls each callback of a state, and tells `hear` each result. Gives its h in hundredths. */
  test(place: Place, hear: (said: unknown) => void = () => {}): number {
    const [definition, { state }] = [this.#definition, place];
    const print = this.#prints.of(state);
    const h = this.#call("h", place, print, () => hInHundredths(definition.h(state)));
    hear(h);
    hear(!!this.#call("isGoal", place, print, () => definition.isGoal(state)));
    if (definition.key) hear(this.#call("key", place, print, () => keyOf(definition, state)));
    return h;
  }

  #expand(parent: Place, isEndless: boolean, hear: (said: unknown) => void): void {
    const most = MOST_WATCHED[isEndless ? "endless" : "finite"];
    const children: [place: Place, cost: number, print: unknown][] = [];
    this.#call("children", parent, this.#prints.of(parent.state), () => {
      for (const child of childrenOf(this.#definition, parent.state)) {
        const cost = costInHundredths(child);
        const { move, state } = child;
        children.push([{ move, state, parent }, cost, this.#prints.of(state)]);
        if (children.length === most) break;
      }
    });
    hear(children.length);
    for (const [place, cost, print] of children) {
      // A generator may hand out one object, and go on changing it.
      if (!Object.is(this.#prints.of(place.state), print)) throw new Flaw("changedState");
      for (const said of [labelOf(place), cost, print]) hear(said);
    }
    let f = 0;
    for (const [place, cost] of children) {
      const before = f;
      f = cost + this.test(place, hear);
      [this.callback, this.place] = ["children", parent];
      if (isEndless && f < before) throw new Flaw("outOfOrder", labelOf(place));
    }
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
    if (this.#keptWork > ALLOWANCE || rank > MOST_WATCHED.finite) return undefined;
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
