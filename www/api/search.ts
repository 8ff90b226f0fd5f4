import { type Answer, Instance, type Progress } from "./instance.ts";
import { Run } from "./run.ts";
import type { WorkOptions } from "./slices.ts";
import type { PuzzleName, Puzzles, Spec, TextSpec } from "./spec.ts";

/** Starts an IDA* search to step through: the textbook's, unless the spec says otherwise. */
export function search<Name extends PuzzleName>(
  spec: Spec<Name> & { puzzle: Name },
  options?: WorkOptions<never>,
): Promise<Run<Puzzles[Name]["state"]>>;
export function search(spec: TextSpec, options?: WorkOptions<never>): Promise<Run>;
export function search(spec: Spec | TextSpec, options?: WorkOptions<never>): Promise<Run<unknown>> {
  return Instance.lend(spec, async (instance) => {
    await instance.prepare(options);
    return new Run(instance);
  });
}

/** The best answer, whatever heuristic and weight the spec names. */
export function solve(spec: Spec | TextSpec, options?: WorkOptions<Progress>): Promise<Answer> {
  return Instance.lend(spec, (instance) => instance.solve(options));
}
