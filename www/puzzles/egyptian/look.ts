import type { EgyptianState } from "../../../build/full/core.js";
import type { PuzzleLook } from "../look.ts";
import { figure } from "./figure.ts";
import { program } from "./program.ts";
import { remainderText, roughly, sum, unit } from "./text.ts";
import { words } from "./words.ts";

export const egyptian: PuzzleLook<EgyptianState> = {
  words,
  examples: [
    { input: "19/45" },
    { input: "5/121" },
    { input: "5/121", forbid: "33" },
    { input: "59/211" },
    { input: "439/881" },
    { input: "570/877" },
  ],
  difficulties: [2, 3, 4, 5],
  beside: ["forbid"],
  hasLongMoves: () => true,
  moveName: unit,
  pathName: sum,
  figure,
  program: () => program,
  detail: ({ label, h, state }, language) =>
    h ? (label ? words[language].left(roughly(state)) : remainderText(state)) : "✓",
  caption({ nodes, goals, g, state }, bound, language) {
    if (nodes !== 2 || g !== bound - 1) return undefined;
    return goals ? `+ ${remainderText(state)} ✓` : words[language].noUnit;
  },
};
