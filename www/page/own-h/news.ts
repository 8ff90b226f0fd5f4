// What the worker tells the page.

import type { Contender, Fault, HeuristicCheck } from "../../api/index.ts";

export const BEAT_MS = 100;

export interface News {
  checked?: number;
  report?: HeuristicCheck;
  rows?: Contender[];
  isDone?: true;
  hasNoH?: true;
  /** With the line at which h threw, if it did. */
  fault?: Fault;
  line?: number | undefined;
}
