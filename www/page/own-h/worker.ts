// Runs in a worker, and loads the student's code there.

import { checkHeuristic, compare, IdaStarError } from "../../api/index.ts";
import type { Heuristic } from "../../api/own/heuristic.ts";
import { OWN_H, type TextSpec } from "../../api/spec.ts";
import { BEAT_MS, type News } from "./news.ts";

declare const h: Heuristic<never> | undefined;
declare function importScripts(url: string): void;

const tell: (news: News) => void = postMessage.bind(self);

let progress: News = {};
let line: number | undefined;

async function examine(given: TextSpec, own: Heuristic<never>, url: string): Promise<void> {
  const traced: Heuristic<never> = (state, goal) => {
    try {
      return own(state, goal);
    } catch (error) {
      line = Number.parseInt(String((error as Error)?.stack).split(`${url}:`)[1] ?? "", 10);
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

addEventListener("message", ({ data: [spec, code] }: MessageEvent<[TextSpec, string]>) => {
  // These stop when the student's code does not return.
  tell({});
  setInterval(() => tell(progress), BEAT_MS);

  // A syntax error comes with its line only if it is in a script of its own, and is not caught.
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  importScripts(url);
  if (typeof h !== "function") return tell({ hasNoH: true });
  examine(spec, h, url).catch((error) =>
    error instanceof IdaStarError ? tell({ fault: error.fault, line }) : reportError(error),
  );
});
