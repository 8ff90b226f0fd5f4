import type { RotationState } from "../../../build/full/core.js";
import type { PuzzleLook } from "../look.ts";
import { byOutcome } from "../program.ts";
import { figure, thumbnail } from "./figure.ts";
import source from "./program.cpp";
import { words } from "./words.ts";

export const rotation: PuzzleLook<RotationState> = {
  words,
  examples: [
    { input: "311233221312213222111333" },
    { input: "113131222132231232233131" },
    { input: "111132323132231222312133" },
    { input: "111111112222222233333333" },
    { input: "222313311211312132312323" },
    { input: "121332222211333113311223" },
  ],
  difficulties: [2, 4, 6, 9, 11],
  beside: [],
  moveName: (label) => label,
  pathName: (path) => path.join(" "),
  figure,
  program: () => ({
    source,
    judge: "UVa 1343",
    options: { order: "ABCDEFGH", skipUndo: "true" },
    maxd: "counts",
    at: byOutcome("h()"),
  }),
  thumbnail,
};
