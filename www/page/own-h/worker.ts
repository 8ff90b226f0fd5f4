// Runs in a worker, with the student's code after it in the same script.

import { checkHeuristic, compare, IdaStarError } from "../../api/index.ts";
import type { Heuristic } from "../../api/own/heuristic.ts";
import { OWN_H, type TextSpec } from "../../api/spec.ts";
import { BEAT_MS, type News } from "./news.ts";

declare const h: Heuristic<never> | undefined;

const tell: (news: News) => void = postMessage.bind(self);

let progress: News = {};
let stack: string | undefined;

async function examine(given: TextSpec, own: Heuristic<never>): Promise<void> {
  const traced: Heuristic<never> = (state, goal) => {
    try {
      return own(state, goal);
    } catch (error) {
      stack = (error as Error)?.stack;
      throw error;
    }
  };
  const spec = { ...given, heuristic: "own", [OWN_H]: traced };
  const onProgress = (news: News): void => {
    progress = news;
  };
  const report = await checkHeuristic(spec, { onProgress });
  tell({ report });
  const rows = await compare(spec, {
    only: ({ algorithm, heuristic }) => algorithm === "ida" && heuristic !== "none",
    onProgress: (rows) => onProgress({ rows }),
  });
  tell({ rows, isDone: true });
}

addEventListener("message", ({ data }) => {
  if (typeof h !== "function") return tell({ hasNoH: true });
  examine(data, h).catch((error) =>
    error instanceof IdaStarError ? tell({ fault: error.fault, stack }) : reportError(error),
  );
});

// These stop when the student's code does not return.
tell({});
setInterval(() => tell(progress), BEAT_MS);
