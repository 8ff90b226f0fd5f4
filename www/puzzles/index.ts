import type { PuzzleName, Puzzles, TextSpec } from "../api/spec.ts";
import { egyptian } from "./egyptian/view.ts";
import { rotation } from "./rotation/view.ts";
import { tiles } from "./tiles/view.ts";
import type { PuzzleView } from "./view.ts";

const views: { [Name in PuzzleName]: PuzzleView<Puzzles[Name]["state"]> } = {
  rotation,
  egyptian,
  tiles,
};

/** The core gives each view only its own puzzle's states. */
export const VIEWS: ReadonlyMap<string, PuzzleView> = new Map(
  Object.entries(views) as [string, PuzzleView][],
);

export const exampleOf = (puzzle: string, index = 0): TextSpec => ({
  puzzle,
  input: "",
  ...VIEWS.get(puzzle)?.examples[index],
});
