import type { Greedy, Stop } from "../../build/full/core.js";
import type { Answer, Instance } from "../api/instance.ts";
import { solve } from "../api/search.ts";

import type { Session } from "./session.ts";

type LabelledStop = Stop & { label: string };

/** A path played from the start, outside any search. */
export const trailOf = (instance: Instance, path: string[]): LabelledStop[] =>
  instance.replay(path).map((stop, i) => ({ ...stop, label: path[i - 1] ?? "" }));

/** An answer, played move by move. */
export interface Finale extends Answer {
  trail: LabelledStop[];

  /** How many of its moves have been made. */
  shown: number;
  /** A weighted search's answer is never called best. */
  weighted: boolean;
  greedy: Greedy | undefined;
}

export interface Audit {
  bestCost: number;
  /** The step at which the best path was cut off, and how far that node really is from the goal. */
  wrongCut?: { index: number; truth: number };
}

export function finaleOf({ instance }: Session, { path, cost }: Answer, weighted: boolean): Finale {
  const trail = trailOf(instance, path);
  return {
    path,
    cost,
    trail,

    shown: 0,
    weighted,
    greedy: instance.greedy(),
  };
}

export async function audit(
  { spec, run, survey }: Session,
  cost: number,
  signal: AbortSignal,
): Promise<Audit> {
  const best = await solve(spec, { signal });
  if (best.cost === cost) return { bestCost: cost };
  // The last round may have ended before it came to the best path. The one before cannot have.
  const last = survey.rounds.length - 1;
  for (const round of [last, last - 1].filter((round) => round >= 0)) {
    const after = (await run.find(round, best.path, { signal })) ?? survey.nodes;
    for (const index of [after, after - 1]) {
      const step = await run.seek(index, { signal });
      if (step?.outcome === "cutoff" && step.path.every((move, i) => move === best.path[i])) {
        return { bestCost: best.cost, wrongCut: { index, truth: best.cost - step.g } };
      }
    }
  }
  // There was one round, so it is the start whose h was too large.
  return { bestCost: best.cost, wrongCut: { index: 0, truth: best.cost } };
}
