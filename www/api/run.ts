import type * as core from "../../build/full/core.js";
import { callCore, fail } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";

export type Step<State = core.AnyState> = core.Step<State, string>;
export type Round = Pick<core.Round, "bound" | "nodes" | "expanded">;

type Options = WorkOptions<core.Progress>;

function checked(index: number): number {
  if (!Number.isInteger(index) || index < 0) fail("badStep", "step", index);
  return index;
}

/** One search. It keeps checkpoints and never a trace, so any step of it is near at hand. */
export class Run<State = core.AnyState> implements Iterable<Step<State>> {
  #core: core.CoreRun | undefined;

  /** Use `search()`. */
  constructor(prepared: core.CoreRun) {
    this.#core = prepared;
  }

  get #live(): core.CoreRun {
    return this.#core ?? fail("freed");
  }

  #ask<T>(work: (ms: number) => T | undefined, options?: Options): Promise<T> {
    return inSlices(work, options, () => this.#live.progress(false));
  }

  *[Symbol.iterator](): Generator<Step<State>, void> {
    const steps = this.#live.steps();
    const next = (): unknown => this.#live.next(steps);
    try {
      for (let step = callCore(next); step; step = callCore(next)) yield step as Step<State>;
    } finally {
      steps.free();
    }
  }

  /** Step `index`, or undefined past the end. Past what has been measured, it blocks: see `seek`. */
  at(index: number): Step<State> | undefined {
    const step = callCore(() => this.#live.step(checked(index), Number.POSITIVE_INFINITY));
    return (step ?? undefined) as Step<State> | undefined;
  }

  /** The same as `at`, in slices. */
  async seek(index: number, options?: Options): Promise<Step<State> | undefined> {
    const step = await this.#ask((ms) => this.#live.step(checked(index), ms), options);
    return (step ?? undefined) as Step<State> | undefined;
  }

  /** Measures the search to its end. */
  async rounds(options?: Options): Promise<Round[]> {
    await this.#ask((ms) => this.#live.measure(false, ms), options);
    return this.survey().rounds.map(({ bound, nodes, expanded }) => ({ bound, nodes, expanded }));
  }

  /** What has been measured so far. */
  survey(): core.Survey {
    return this.#live.survey();
  }

  /** Gives back its memory. Work in progress rejects. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
  }
}
