import type { Progress } from "../../build/full/core.js";
import { fail } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import { type Spec, type TextSpec, withSpec } from "./spec.ts";

const MOST_SHUFFLES = 5000;

export interface Answer {
  path: string[];
  /** The number of moves or terms, unless moves have costs. */
  cost: number;
}

/** The best answer, whatever heuristic and weight the spec names. */
export function solve(spec: Spec | TextSpec, options?: WorkOptions<Progress>): Promise<Answer> {
  return withSpec(spec, async (core) => {
    const progress = (): Progress => core.progress(true);
    const [path, cost] = await inSlices((ms) => core.solve(ms), options, progress);
    return { path, cost };
  });
}

/** A random input, under the options of `spec`, whose best answer has exactly `moves` moves. */
export function shuffle(spec: TextSpec, moves: number, signal: AbortSignal): Promise<string> {
  // Difficulty is counted in moves, whatever they cost.
  const plain = { ...spec, cost: undefined };
  return withSpec(plain, async (core) => {
    for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
      const input = core.scramble(moves, Math.random() * 2 ** 32);
      if (input !== spec.input && (await solve({ ...plain, input }, { signal })).cost === moves)
        return input;
    }
    return fail("noShuffle", "input", moves);
  });
}
