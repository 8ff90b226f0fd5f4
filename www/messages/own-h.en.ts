// What is said of a heuristic that has been checked.

import type { HeuristicReport, Inconsistency, Overestimate } from "../../build/full/core.js";
import { grouped, plural } from "./language.ts";

/** A function's value may have any number of decimals. */
export const brief = (h: number): number => Number(h.toPrecision(10));

export const en = {
  title: "Your own h",
  verdict({ admissible, consistent, exhaustive, checked, furthest }: HeuristicReport): string {
    const among = `among ${plural(checked, "state")}, up to ${furthest} from the goal`;
    if (!checked) return "No state’s true distance could be found, so nothing was checked.";
    if (admissible === false) return "h is neither admissible nor consistent.";
    if (!exhaustive) {
      return consistent === false
        ? `h is not consistent. No overestimate was found ${among}.`
        : `There is no counterexample ${among}. That is a sample, not a proof.`;
    }
    const kind = consistent ? "admissible and consistent" : "admissible, but not consistent";
    return `h is ${kind}. All ${grouped(checked)} states were checked.`;
  },
  overestimate: ({ h, distance }: Overestimate) =>
    `h is ${brief(h)} here, but the true distance is ${distance}.`,
  inconsistency: ({ from, move, cost, to }: Inconsistency) =>
    `The move ${move} costs ${cost}, but h falls from ${brief(from.h)} to ${brief(to.h)}.`,
  task: (puzzle: string) =>
    `${puzzle}: write h in JavaScript, and see whether it ever overestimates and how many nodes it takes. No link holds your code.`,
  code: "Your function",
  run: "Check it",
  reset: "Start from the textbook’s",
  checking: (checked: number) => `Checking: ${plural(checked, "state")}`,
  open: "Open this board",
  race: (input: string) => `IDA* from ${input}`,
  yours: "your h",
  onLine: (message: string, line: number) => `Line ${line}: ${message}`,
  noFunction: "There is no function named h",
  endless:
    "Your code did not return within a second, so it was stopped. Does it have an endless loop?",
  noWorker: "This page is not allowed to start a worker, in which your code would run",
  starters: {
    tiles: [
      "cells and goal hold the tiles, row by row.",
      "0 is the blank. This is the Manhattan distance.",
    ],
    rotation: [
      "cells holds the 24 digits row by row.",
      "This counts the centre cells that must change.",
    ],
  },
};
