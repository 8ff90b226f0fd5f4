import { Run as CoreRun, type Scene, type State, type Survey } from "../../build/full/core.js";
import { callCore, fail } from "./error.ts";
import type { Instance, Progress } from "./instance.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import type { Step } from "./spec.ts";

export interface Round {
  bound: number;
  nodes: number;
}

type Options = WorkOptions<Progress>;

function checked(index: number): number {
  if (!Number.isInteger(index) || index < 0) fail("badStep", "step", index);
  return index;
}

/** One search. It keeps checkpoints and never a trace, so any step of it is near at hand. */
export class Run<S = State> implements Iterable<Step<S>> {
  #core: CoreRun | undefined;

  /** Use `search()`. */
  constructor(prepared: Instance) {
    this.#core = new CoreRun(prepared.core);
  }

  get #live(): CoreRun {
    return this.#core ?? fail("freed");
  }

  async #ask<T>(
    work: (ms: number) => T | null | undefined,
    options?: Options,
  ): Promise<T | undefined> {
    const progress = (): Progress => {
      const { nodes, rounds } = this.survey();
      return { nodes, bound: rounds.at(-1)?.bound ?? 0 };
    };
    return (await inSlices(work, options, progress)) ?? undefined;
  }

  *[Symbol.iterator](): Generator<Step<S>, void> {
    for (let step = this.at(0); step; step = this.at(step.index + 1)) yield step;
  }

  /** Step `index`, or undefined past the end. Past what has been measured, it blocks: see `seek`. */
  at(index: number): Step<S> | undefined {
    const step = callCore(() => this.#live.step(checked(index), Number.POSITIVE_INFINITY));
    return (step ?? undefined) as Step<S> | undefined;
  }

  /** The same as `at`, in slices. */
  seek(index: number, options?: Options): Promise<Step<S> | undefined> {
    return this.#ask((ms) => this.#live.step(checked(index), ms) as Step<S> | null, options);
  }

  /** Measures the search to its end. */
  async rounds(options?: Options): Promise<Round[]> {
    await this.#ask((ms) => this.#live.measure(ms), options);
    return this.survey().rounds.map(({ bound, nodes }) => ({ bound, nodes }));
  }

  /** What has been measured so far. */
  survey(): Survey {
    return this.#live.survey();
  }

  /** The step that visits `path` in `round`, or the first after where it would have come. */
  find(round: number, path: string[], options?: Options): Promise<number | undefined> {
    return this.#ask((ms) => this.#live.find(checked(round), path, ms), options);
  }

  /** The first step after the subtree of the node visited at step `index`. */
  afterSubtree(index: number, options?: Options): Promise<number | undefined> {
    return this.#ask((ms) => this.#live.afterSubtree(checked(index), ms), options);
  }

  /** The step that finds the `count`-th answer, from 1. */
  goal(count: number, options?: Options): Promise<number | undefined> {
    return this.#ask((ms) => this.#live.goal(checked(count), ms), options);
  }

  /** A step with its path, and up to `across` siblings each way for the deepest `rows` nodes. */
  scene(
    index: number,
    rows: number,
    across: number,
    options?: Options,
  ): Promise<Scene | undefined> {
    return this.#ask((ms) => this.#live.scene(checked(index), rows, across, ms), options);
  }

  /** The timeline's bars, four numbers each, and last the step to go on from after `ms`. */
  bars(from: number, to: number, perColumn: number, ms: number): Float64Array {
    return this.#live.bars(from, to, perColumn, ms);
  }

  /** Gives back its memory. Work in progress rejects. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
  }
}
