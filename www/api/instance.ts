import { type Greedy, Puzzle, type Setting, type Stop } from "../../build/full/core.js";
import { loadCore } from "./core.ts";
import { callCore, fail } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import type { Spec, TextSpec } from "./spec.ts";

const LONGEST_TEXT = 10_000;

export interface Progress {
  nodes: number;
  /** The bound being tried. No answer costs less, unless h is weighted. */
  bound: number;
}

export interface Answer {
  path: string[];
  /** The number of moves or terms, unless moves have costs. */
  cost: number;
}

function asText(field: string, value: unknown): string {
  const text = String(value instanceof Set ? [...value] : (value ?? ""));
  if (text.length > LONGEST_TEXT) fail("inputTooLong", field, LONGEST_TEXT);
  return text;
}

/** A spec that the core has read. Free it when done. */
export class Instance {
  readonly core: Puzzle;

  /** The core must have been loaded. */
  constructor(spec: Spec | TextSpec) {
    const { puzzle, input, ...options } = spec ?? {};
    const flat = Object.entries(options).flatMap(([name, value]) => [
      name,
      asText(name, value).trim(),
    ]);
    this.core = callCore(() => new Puzzle(asText("puzzle", puzzle), asText("input", input), flat));
  }

  /** Reads `spec`, lends the instance to `work`, and frees it. */
  static async lend<T>(
    spec: Spec | TextSpec,
    work: (instance: Instance) => T | Promise<T>,
  ): Promise<T> {
    await loadCore();
    const instance = new Instance(spec);
    try {
      return await work(instance);
    } finally {
      instance.free();
    }
  }

  /** The options that have a meaning for it. */
  settings(): Setting[] {
    return this.core.settings();
  }

  /** Builds the tables that its heuristic needs, if any. */
  async prepare({ signal }: WorkOptions<never> = {}): Promise<void> {
    await inSlices((ms) => this.core.prepare(ms) || undefined, { signal });
  }

  /** The start, and the state after each move. */
  replay(path: string[]): Stop[] {
    return callCore(() => this.core.replay(path));
  }

  greedy(): Greedy | undefined {
    return this.core.greedy();
  }

  solve(options?: WorkOptions<Progress>): Promise<Answer> {
    let progress: Progress;
    const work = (ms: number): Answer | undefined => {
      const { path, cost, nodes } = this.core.solve(ms);
      progress = { nodes, bound: cost };
      return path && { path, cost };
    };
    return inSlices(work, options, () => progress);
  }

  free(): void {
    this.core.free();
  }
}
