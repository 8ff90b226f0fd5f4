import type * as core from "../../build/full/core.js";

interface MoveOptions {
  /** A factor on h, from 1 to 10 with up to two decimals. Over 1, an answer may not be the best. */
  weight?: number | string;
  /** Whether the move that undoes the last one is left out. True by default. */
  skipUndo?: boolean | string;
}

/** For each puzzle, the options of its spec and the type of its states. */
export interface Puzzles {
  rotation: {
    options: MoveOptions & {
      heuristic?: "none" | "textbook" | "table" | "perfect";
      /** How far the table heuristic is exact, from 0 to 14. 4 by default. */
      radius?: number | string;
    };
    state: core.RotationState;
  };
  egyptian: {
    options: {
      heuristic?: "textbook" | "capped" | "pairs";
      /** Denominators that may not be used. Text may hold ranges: "2-6, 33". */
      forbid?: readonly number[] | string;
    };
    state: core.EgyptianState;
  };
  tiles: {
    options: MoveOptions & {
      heuristic?: "none" | "misplaced" | "textbook" | "conflict";
      goal?: string | readonly number[];
      /** With "tile", a move costs the number on its tile. */
      cost?: "unit" | "tile";
    };
    state: core.TilesState;
  };
}

export type PuzzleName = keyof Puzzles;

export type Spec<Name extends PuzzleName = PuzzleName> = {
  [Each in Name]: { puzzle: Each; input: string | readonly number[] } & Puzzles[Each]["options"];
}[Name];

/** A spec as attributes, flags and links give it. The core checks it like any other. */
export type TextSpec = { puzzle: string; input: string; [option: string]: string | undefined };

/** Every puzzle's options, in the order that links and snippets write them. */
export const OPTION_NAMES = [
  "forbid",
  "goal",
  "heuristic",
  "radius",
  "weight",
  "cost",
  "skipUndo",
] as const;

/** An option's name as an attribute, a flag or a part of a link. */
export const dashed = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Gathers a spec's options from wherever they are kept under their dashed names. */
export function readOptions(
  get: (name: string) => string | null | undefined,
): Record<string, string> {
  const entries = OPTION_NAMES.map((name) => [name, get(dashed(name))]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export type Step<State = core.State> = Omit<core.Step, "state"> & { state: State };
