import type { DefinedBackdrop } from "../../../build/full/core.js";
import type { Definition } from "../../api/own/define.ts";
import type { PuzzleLook } from "../look.ts";
import { figure } from "./figure.ts";
import { wordsOf } from "./words.ts";

export const definedLook = (name: string, definition: Definition): PuzzleLook => ({
  words: wordsOf(name, definition),
  examples: [],
  difficulties: [],
  beside: [],
  hasLongMoves: (backdrop) => (backdrop as DefinedBackdrop).hasLongMoves,
  moveName: (label) => label,
  pathName: (path) => path.join(" → "),
  figure: (props) => figure(definition, props),
});
