import { CoreCheck, type HeuristicReport } from "../../build/full/core.js";
import { en } from "../messages/own-h.en.ts";
import { callCore } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import { type AnySpec, prepareSpec } from "./spec.ts";

export interface HeuristicCheck extends HeuristicReport {
  /** All that it found, in a sentence. */
  verdict: string;
}

/** Tests a spec's heuristic against true distances, the nearest the goal first. */
export async function checkHeuristic(
  spec: AnySpec,
  options: WorkOptions<{ checked: number }> = {},
): Promise<HeuristicCheck> {
  const core = await prepareSpec(spec, options.signal);
  let check: CoreCheck | undefined;
  try {
    const started = callCore(() => new CoreCheck(core));
    check = started;
    const progress = (): { checked: number } => ({ checked: started.checked() });
    const report = await inSlices((ms) => started.work(ms), options, progress);
    return { ...report, verdict: en.verdict(report) };
  } finally {
    check?.free();
    core.free();
  }
}
