import type { Program } from "./look.ts";

/** For a program whose lines are named after the outcomes, and whose `maxd` is the bound. */
export const byOutcome =
  (h: string): Program["at"] =>
  ({ step }, hidden) => ({
    lit: [!step.path.length && "round", !hidden && step.outcome],
    values: { maxd: step.bound, d: step.g, [h]: hidden ? "?" : step.h },
  });
