// The state as the panels read it.

import type { AnyState, Capabilities, Question } from "../../../build/full/core.js";
import type { TextSpec } from "../../api/spec.ts";
import { MESSAGES, type Messages } from "../../messages/element.ts";
import type { Language } from "../../messages/language.ts";
import type { PuzzleLook, PuzzleWords } from "../../puzzles/look.ts";
import type { Commands } from "./commands.ts";
import { isPlaying, isStalled, questionOf, scaleOf, secretOf, stepOf } from "./derived.ts";
import type { OpenSearch } from "./open-search.ts";
import type { Scale } from "./scale.ts";
import type { Findings, Request, Shown, State, Status } from "./state.ts";

/** What only the element can know. Sizes are in fifteenths of the font's. */
export interface Surroundings {
  language: Language;
  isDark: boolean;
  treeSize: [width: number, height: number];
  timelineWidth: number;
  listsHeight: number;
  /** How far the motion into this step has got, from 0 to 1. */
  progress: number;
}

/** Enough to draw the frame. */
export interface View
  extends Surroundings,
    Pick<Request, "settings" | "typed" | "faults" | "typedStep" | "pointer"> {
  commands: Commands;
  say: Messages;
  status: Status;
  playing: boolean;
  stalled: boolean;
  askedStep: number;
  options: OpenSearch["options"];
  search: SearchView | undefined;
}

/** With a search on screen. */
export interface SearchView
  extends Omit<View, "search">,
    Omit<Shown, "search" | "target">,
    Findings {
  spec: TextSpec;
  capabilities: Capabilities;
  backdrop: OpenSearch["backdrop"];
  /** Under a weight: "weight 3", and the current node's h as "3 × 14 = 42". */
  weighting: { name: string; h: string } | undefined;
  /** Whether the reader has just made this start on the board. */
  changedByHand: boolean;
  look: PuzzleLook;
  words: PuzzleWords<AnyState>;
  scale: Scale;
  question: Question | undefined;
  choice: number | undefined;
  /** The topic of a question that has not been answered yet. */
  secret: Question["topic"] | undefined;
  /** Whether the current node's outcome is being asked about, or would give the answer away. */
  hidesOutcome: boolean;
}

function weightingOf({ search, moment }: Shown, say: Messages): SearchView["weighting"] {
  const { weighted, weightPercent } = search.capabilities;
  if (!weighted) return undefined;
  const [weight, { unweightedH, step }] = [weightPercent / 100, moment];
  const product = `${weight} × ${unweightedH}`;
  const isWhole = weightPercent * unweightedH === 100 * step.h;
  return { name: say.weight(weight), h: `${isWhole ? product : `⌊${product}⌋`} = ${step.h}` };
}

export function viewOf(state: State, commands: Commands, around: Surroundings): Readonly<View> {
  const { request, status, shown, findings } = state;
  const { settings, typed, faults, typedStep, pointer } = request;
  const isSamePuzzle = shown?.search.spec.puzzle === settings.spec.puzzle;
  const frame = {
    ...{ ...around, settings, typed, faults, typedStep, pointer, commands, status },
    say: MESSAGES[around.language],
    playing: isPlaying(state),
    stalled: isStalled(state),
    askedStep: stepOf(state),
    options: isSamePuzzle ? shown.search.options : [],
  };
  if (!shown || !findings) return { ...frame, search: undefined };
  const { search, target, ...onScreen } = shown;
  const [look, secret] = [search.look, secretOf(state)];
  return {
    ...frame,
    search: {
      ...{ ...frame, ...onScreen, ...findings, look, secret },
      spec: search.spec,
      capabilities: search.capabilities,
      backdrop: search.backdrop,
      weighting: weightingOf(shown, frame.say),
      changedByHand: !!target?.byHand,
      words: look.words[around.language],
      scale: scaleOf(state),
      question: questionOf(state),
      choice: target?.choice,
      hidesOutcome: secret === "h" || secret === "verdict",
    },
  };
}
