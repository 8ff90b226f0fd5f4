import type { RotationState, TilesState } from "../../build/full/core.js";
import type { Heuristic } from "../api/own/heuristic.ts";
import type { OPTION_NAMES } from "../api/spec.ts";
import type { Attributes, Declared } from "./attributes.ts";

type Text = string | number | boolean | readonly number[] | null;

export type Properties = {
  [Name in Exclude<keyof Declared, "step">]: Declared[Name] extends boolean ? boolean : Text;
} & Record<"puzzle" | "input" | Exclude<(typeof OPTION_NAMES)[number], "heuristic">, Text> & {
    /** A function reads back as "own". */
    heuristic: Text | Heuristic<TilesState & RotationState>;
  };

/** All that may be used of <ida-star>. docs/embedding.md describes it. */
export interface IdaStarElement extends HTMLElement, Properties {
  /**
   * Resolves when what was last asked for is drawn, and rejects if it cannot be. It starts a widget
   * that is far off screen, and waits for one that is not in a document.
   */
  readonly ready: Promise<void>;
  /** Before the start means the first step, as past the end means the last. */
  step: number;
  readonly playing: boolean;
  /** Whether there is nothing more to step forward to. */
  readonly ended: boolean;
  /** Why what was last asked for cannot be drawn. */
  readonly error: Error | undefined;
  /** Why fields that the reader has typed are not in force as they stand. */
  readonly fieldErrors: Error[];
  play(): void;
  pause(): void;
  /** The attributes that open another widget where this one is. */
  toAttributes(): Attributes;
  /** A paused copy, with its zoom and any open question. It shares the search, so it is ready at once. */
  duplicate(): IdaStarElement;
  /** A picture, once it is ready. `motion`, from 0 to 1, is how far the last move has got. */
  toCanvas(options?: { scale?: number; motion?: number }): Promise<HTMLCanvasElement>;
}
