// What the element needs in order to draw a puzzle and talk about it.

import type { TemplateResult } from "lit";
import type {
  AnyBackdrop,
  AnyState,
  Decision,
  Greedy,
  Moment,
  Outcome,
  TreeNode,
} from "../../build/full/core.js";
import type { TextSpec } from "../api/spec.ts";
import type { Language } from "../messages/language.ts";

/** A node on a path. The root's label is empty. */
export interface TrailNode<S = AnyState> {
  label: string;
  g: number;
  h: number;
  state: S;
}

/** A path from the root, so never empty. */
export type Trail<S = AnyState> = TrailNode<S>[];

export const tip = <T>(trail: T[]): T => trail[trail.length - 1] as T;

/** Rounded, since 0.1 + 0.2 must be 0.3. */
export const fOf = ({ g, h }: { g: number; h: number }): number => Math.round((g + h) * 100) / 100;

export interface Editor {
  /** Starts anew from the state after this move. */
  move(label: string): void;
  /** Absent where the reader may only make moves. */
  replace: ((input: string) => void) | undefined;
}

export interface Figure<S, B = unknown> {
  trail: Trail<S>;
  /** How far the last move has got, from 0 to 1. */
  t: number;
  /** Absent while it moves or must not be given away, and when an answer is played. */
  outcome: Outcome | undefined;
  /** Whether to mark what h counts. */
  marks: boolean;
  spec: TextSpec;
  /** What it shows whatever the state: the tiles' goal, or a graph's drawing. */
  backdrop: B;
  /** Absent when an answer is played. */
  moment: Moment | undefined;
  /** False while the reader is asked which answer is best. */
  namesBest: boolean;
  language: Language;
  editor: Editor | undefined;
  /** Changes fields of the spec, or says why not. `isCosmetic` if the search stays the same. */
  edit: ((fields: Record<string, string>, isCosmetic?: boolean) => string | undefined) | undefined;
}

export interface Note {
  /** Its class. */
  kind: string;
  title: string;
  content: unknown;
  /** What stands at the other end of its line. */
  links?: unknown;
}

export interface Sentence {
  text: string;
  verdict?: string;
}

export interface Listing {
  lines: [text: string, isLit: boolean][];
  /** By the names of the variables. */
  values: Record<string, string | number>;
}

/** A whole C++ program, in the manner of the contest books. */
export interface Program {
  source: string;
  /** The judge whose format it has. */
  judge?: string;
  /** The options under which its search is the one on screen. */
  options: Record<string, string>;
  /** How its `maxd` goes with the bound. */
  maxd: "counts" | "jumps" | "oneLess";
  /** The names of the lines in effect. `hidden` if the node's outcome is being asked about. */
  at(moment: Moment, hidden: boolean): { lit: unknown[]; values: Listing["values"] };
}

export interface PuzzleWords<S, B = unknown> {
  title: string;
  input: string;
  /** In the order of `examples`. */
  examples: string[];
  /** The names of its own options, and of their choices. */
  names: Record<string, string>;
  /** What the puzzle asks for, in a sentence. */
  aim(spec: TextSpec, trail: Trail<S>, backdrop: B): string;
  /** Where a shuffle's levels are not lengths: its heading, and then their names. */
  shuffle?: [heading: string, ...levels: string[]];
  /** "4 moves" */
  length(n: number): string;
  /** "4 boards" */
  states(n: number): string;
  /** The last move of a trail: "Pull E." */
  move(trail: Trail<S>): string;
  /** A state, for a screen reader. */
  describe(trail: Trail<S>): string;
  /** Where h can be worked out by eye: its rule, its working, and what is wrong with the usual miscount. */
  ruleOfH?(node: TrailNode<S>, spec: TextSpec): string;
  whyH?(node: TrailNode<S>): string;
  miscount?(h: number): string;
  /** A step below the root, where "g so far and h to go" is not the best way to put it. */
  narrate?(moment: Moment, trail: Trail<S>): Sentence;
  /** Why an answer wins a tie-break, and the slip behind choosing the other. */
  whyBetter?(decision: Decision): string;
  wrongOrder?: string;
  greedy?(greedy: Greedy): string;
}

export interface PuzzleLook<S = AnyState, B = AnyBackdrop> {
  words: Record<Language, PuzzleWords<S, B>>;
  /** The first is the default. */
  examples: Omit<TextSpec, "puzzle">[];
  /** The levels that a shuffle offers. */
  difficulties: number[];
  /** Options that are part of the question, and so stand beside the input. */
  beside: string[];
  /** Whether the input and those options take many lines, and are applied as they are typed. */
  isMultiline?: true;
  /** An option that only says where things are drawn. The figure writes it, so it has no field. */
  places?: string;
  /** Whether a move's name needs a card's whole width. */
  hasLongMoves?(backdrop: B): boolean;
  /** The root's name, where it has one of its own. */
  startName?(state: S): string;
  moveName(label: string): string;
  /** A whole path on one line. */
  pathName(path: string[]): string;
  figure(figure: Figure<S, B>): TemplateResult;
  program?(state: S): Program;
  /** A line under the figure, which opens to say more. */
  note?(figure: Figure<S, B>): Note;
  /** A state in a square of side 100, for a card. */
  thumbnail?(state: S): TemplateResult;
  /** A card's second line, in place of its f. */
  detail?(node: TrailNode<S>, language: Language): string;
  /** What a finished node's subtree came to, in place of its count of nodes. */
  caption?(node: TreeNode & { state: S }, bound: number, language: Language): string | undefined;
}
