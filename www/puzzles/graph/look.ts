import type { Drawing, GraphState } from "../../../build/full/core.js";
import type { PuzzleLook } from "../look.ts";
import { byOutcome } from "../program.ts";
import { editorOf } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { figure } from "./figure.ts";
import source from "./program.cpp";
import { verdict } from "./verdict.ts";
import { words } from "./words.ts";

export const graph: PuzzleLook<GraphState, Drawing> = {
  words,
  examples: EXAMPLES,
  difficulties: [0, 1, 2],
  beside: ["h", "start", "goal"],
  isMultiline: true,
  places: "layout",
  hasLongMoves: ({ hasShortNames }) => !hasShortNames,
  startName: ({ node }) => node,
  moveName: (label) => label,
  pathName: (path) => path.join(" → "),
  figure,
  program: () => ({ source, options: { repeats: "path" }, maxd: "jumps", at: byOutcome("h[u]") }),
  note: (props) => ({
    ...verdict(props.backdrop, props.language),
    links: editorOf(props)?.controls(),
  }),
};
