// Stands between the core and a heuristic that is a function, as problem.ts does for a problem.

import { checkedH, faultValues } from "./calls.ts";

/** `goal` is the cells of the tiles' goal. */
export type Heuristic<State> = (state: State, goal: readonly number[]) => number;

export class HeuristicHost {
  goal: readonly number[] = [];
  readonly #h: Heuristic<never>;
  #fault: string[] = [];

  constructor(h: Heuristic<never>) {
    this.#h = h;
  }

  /** NaN if it fails. */
  estimate(json: string): number {
    const h = this.#h;
    try {
      return checkedH(h(JSON.parse(json) as never, this.goal));
    } catch (thrown) {
      this.#fault = faultValues("heuristic", thrown, JSON.parse(json).cells.join(" "));
      return Number.NaN;
    }
  }

  fault(): string[] {
    return this.#fault;
  }
}
