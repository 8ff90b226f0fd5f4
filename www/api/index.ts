// The package's ES module, for browsers and Node. docs/api.md describes it.

export type {
  EgyptianState,
  Outcome,
  RotationState,
  Survey,
  TilesState,
} from "../../build/full/core.js";
export { type CompareOptions, type Contender, compare } from "./compare.ts";
export { type Fault, IdaStarError } from "./error.ts";
export type { Answer, Progress } from "./instance.ts";
export { type JudgeProgress, judge } from "./judge.ts";
export type { Round, Run } from "./run.ts";
export { search, solve } from "./search.ts";
export type { WorkOptions } from "./slices.ts";
export type { PuzzleName, Spec, Step } from "./spec.ts";
