import { definitionOf } from "../api/own/define.ts";
import type { PuzzleName, Puzzles, TextSpec } from "../api/spec.ts";
import { definedLook } from "./defined/look.ts";
import { egyptian } from "./egyptian/look.ts";
import { graph } from "./graph/look.ts";
import type { PuzzleLook } from "./look.ts";
import { rotation } from "./rotation/look.ts";
import { tiles } from "./tiles/look.ts";

const looks: { [Name in PuzzleName]: PuzzleLook<Puzzles[Name]["state"]> } = {
  rotation,
  egyptian,
  tiles,
  graph,
};

/** The core gives each look only its own puzzle's states and backdrop. */
export const LOOKS: ReadonlyMap<string, PuzzleLook> = new Map(
  Object.entries(looks) as [string, PuzzleLook][],
);

/** Of a built-in puzzle, or of one that has been defined. */
export function lookOf(puzzle: string): PuzzleLook | undefined {
  const definition = definitionOf(puzzle);
  return definition ? definedLook(puzzle, definition) : LOOKS.get(puzzle);
}

export const exampleOf = (puzzle: string, index = 0): TextSpec => ({
  puzzle,
  input: "",
  ...LOOKS.get(puzzle)?.examples[index],
});
