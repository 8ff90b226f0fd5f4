import type { EgyptianState } from "../../../build/full/core.js";
import { type Program, tip } from "../look.ts";
import source from "./program.cpp";
import { remainderText, short } from "./text.ts";

/** A term is chosen in its parent's call of `dfs`, so the values are that call's. */
export const program: Program = {
  source,
  judge: "UVa 12558",
  options: { heuristic: "textbook" },
  maxd: "oneLess",
  at({ step, nodes, standings }, hidden) {
    const [maxd, parent, { outcome }] = [step.bound - 1, nodes.at(-2), step];
    const { g: d, state } = parent ?? tip(nodes);
    const values = { maxd, d, "a/b": remainderText(state as EgyptianState) };
    if (!parent) return { lit: ["round", "call"], values };
    if (d < maxd) {
      const lit = [step.index === parent.index + 1 && "first", !hidden && outcome];
      return { lit, values: { ...values, i: short(tip(nodes).label) } };
    }
    if (outcome !== "goal" || hidden) return { lit: [!hidden && "noLastTerm"], values };
    return {
      lit: ["goal"],
      values: { ...values, "better()": String(standings?.challenge?.wins ?? true) },
    };
  },
};
