import { fail } from "./error.ts";
import { Instance } from "./instance.ts";
import { solve } from "./search.ts";
import { nextSlice, type WorkOptions } from "./slices.ts";
import type { TextSpec } from "./spec.ts";

const MOST_TRIES = 5000;

/** A random input, under the options of `spec`, whose best answer has exactly `moves` moves. */
export function shuffle(
  spec: TextSpec,
  moves: number,
  options?: WorkOptions<unknown>,
): Promise<string> {
  // Difficulty is counted in moves, whatever they cost.
  const plain = { ...spec, cost: undefined };
  return Instance.lend(plain, async ({ core }) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const input = core.scramble(moves, Math.random() * 2 ** 32);
      if (input !== spec.input && (await solve({ ...plain, input }, options)).cost === moves)
        return input;
      await nextSlice();
    }
    return fail("noShuffle", "input", moves);
  });
}
