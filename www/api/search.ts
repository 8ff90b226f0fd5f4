import { Run } from "./run.ts";
import type { WorkOptions } from "./slices.ts";
import {
  type AnySpec,
  type DefinedSpec,
  type PuzzleName,
  type Puzzles,
  prepareSpec,
  type Spec,
  type TextSpec,
} from "./spec.ts";

/** Starts a search to step through: the textbook's IDA*, unless the spec says otherwise. */
export function search<Name extends PuzzleName>(
  spec: Spec<Name> & { puzzle: Name },
  options?: WorkOptions<never>,
): Promise<Run<Puzzles[Name]["state"]>>;
export function search<State>(
  spec: DefinedSpec<State>,
  options?: WorkOptions<never>,
): Promise<Run<State>>;
export function search(spec: TextSpec, options?: WorkOptions<never>): Promise<Run>;
export async function search(spec: AnySpec, options?: WorkOptions<never>): Promise<Run<unknown>> {
  return new Run(await prepareSpec(spec, options?.signal));
}
