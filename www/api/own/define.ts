// Problems that somebody defines in code. docs/your-own.md describes them.

import { PUZZLE_NAMES } from "../../../build/catalog.ts";
import type { Language } from "../../messages/language.ts";
import { fail } from "../error.ts";

export interface Child<State> {
  /** Its name. By default, the state as text. */
  move?: string | number | bigint;
  state: State;
  /** 1 by default. It may have two decimals. */
  cost?: number;
}

export interface Definition<State = unknown> {
  /** Throws to refuse the input. */
  start(input: string): State;
  /** In the order to try them. A generator may be endless, if f never falls along it. */
  children(state: NoInfer<State>): Iterable<Child<NoInfer<State>>>;
  h(state: NoInfer<State>): number;
  isGoal(state: NoInfer<State>): boolean;
  /** The same for states that are the same. A*, its kin and `repeats` need it. */
  key?(state: NoInfer<State>): string | number | bigint;
  /** Text, or a new DOM node. */
  draw?(state: NoInfer<State>): string | number | Node;
  /** What the problem asks for, in a sentence. */
  aim?: string | { en: string; zh: string };
}

/** A problem's name. As a spec's `puzzle`, it tells the types what the states are. */
export type Defined<State = unknown> = string & { readonly state: State };

export const DEFINED_EVENT = "ida-star-define";

/** One for all copies of this code, since a page may load the script twice, or the module too. */
const shared = globalThis as { [name: symbol]: Map<string, Definition>; IdaStar?: unknown };
const registry = Symbol.for("ida-star.definitions");
shared[registry] ??= new Map();
const definitions = shared[registry];

export const definitionOf = (puzzle: unknown): Definition | undefined =>
  definitions.get(puzzle as string);

export function aimOf(definition: Definition | undefined, language: Language): string | undefined {
  const aim = definition?.aim;
  return typeof aim === "object" ? aim?.[language] : aim;
}

/** Makes a problem known to every widget and call. A second definition replaces the first. */
export function define<State>(name: string, definition: Definition<State>): Defined<State> {
  if (typeof name !== "string" || !name || name !== name.trim() || PUZZLE_NAMES.includes(name))
    fail("badName", "puzzle", name, PUZZLE_NAMES.join(", "));
  for (const callback of ["start", "children", "h", "isGoal", "key", "draw"] as const) {
    const isLeftOut = definition?.[callback] === undefined && ["key", "draw"].includes(callback);
    if (!isLeftOut && typeof definition?.[callback] !== "function")
      fail("notAFunction", undefined, callback, name);
  }
  definitions.set(name, definition);
  globalThis.dispatchEvent?.(new Event(DEFINED_EVENT));
  return name as Defined<State>;
}

// So that one file serves as a classic script, as a module and for the command.
shared.IdaStar ??= { define };
