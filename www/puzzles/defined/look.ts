import type { DefinedBackdrop } from "../../../build/full/core.js";
import type { Definition } from "../../api/own/define.ts";
import { ems } from "../drawing.ts";
import type { PuzzleLook } from "../look.ts";
import { figure } from "./figure.ts";
import { wordsOf } from "./words.ts";

/** A longer name would shrink past reading on a card. The sentence has it whole. */
const MOST_EMS = 8.5;

function fitting(label: string): string {
  const letters = [...label];
  while (ems(letters.join("")) > MOST_EMS) letters.splice(-2, 2, "…");
  return letters.join("");
}

export const definedLook = (name: string, definition: Definition): PuzzleLook => ({
  words: wordsOf(name, definition),
  examples: [],
  difficulties: [],
  beside: [],
  hasLongMoves: (backdrop) => (backdrop as DefinedBackdrop).hasLongMoves,
  moveName: fitting,
  pathName: (path) => path.join(/[←-⇿]/.test(path.join()) ? ", " : " → "),
  figure: (props) => figure(definition, props),
});
