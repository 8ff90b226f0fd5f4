// Calling somebody's functions, and what can be wrong with their results.

import type { Misuse } from "../../messages/faults.ts";
import type { Child, Definition } from "./define.ts";
import { clipped, literalOf, textOf } from "./text.ts";

/** The largest cost or h. */
const MOST = 1_000_000;
/** A generator that gives more is taken to be endless. */
export const MOST_CHILDREN = 10_000;
const LONGEST_LABEL = 40;
const MOST_MOVES_TOLD = 30;

/** A state and the way to it. */
export interface Place {
  readonly state: unknown;
  readonly move?: unknown;
  readonly parent?: Place | undefined;
}

/** A result that cannot be used. */
export class Flaw {
  readonly misuse: Misuse;
  readonly detail: string;

  constructor(misuse: Misuse, value?: unknown) {
    this.misuse = value instanceof Promise ? "promised" : misuse;
    this.detail = (typeof value === "string" ? `"${value}"` : literalOf(value)).slice(0, 60);
  }
}

export function labelOf({ move, state }: Place): string {
  const label = (textOf(move ?? "").trim() || textOf(state)).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return clipped(label, LONGEST_LABEL) || "?";
}

export function pathTo(place: Place): string {
  const labels: string[] = [];
  for (let on = place; on.parent; on = on.parent) {
    if (labels.unshift(labels.length < MOST_MOVES_TOLD ? labelOf(on) : "…") > MOST_MOVES_TOLD)
      break;
  }
  return labels.join(" → ");
}

/** The values of the fault `callback`. `where` is a path, or a board. */
export const faultValues = (callback: string, thrown: unknown, where: string): string[] =>
  thrown instanceof Flaw
    ? [callback, thrown.misuse, thrown.detail, where]
    : [callback, "threw", thrown instanceof Error ? String(thrown) : textOf(thrown), where];

export function checkedH(h: unknown): number {
  if (typeof h === "number" && h >= 0 && h <= MOST) return h;
  throw new Flaw("badH", h);
}

/** Rounded down, so that it overestimates no more than it did. */
export const hInHundredths = (h: unknown): number => (checkedH(h) * 100 + 1e-6) | 0;

export function costInHundredths(child: Child<unknown>): number {
  if (child?.state === undefined) throw new Flaw("badChild", child);
  const { cost } = child;
  if (cost === undefined) return 100;
  const exact = typeof cost === "number" && cost >= 0 && cost <= MOST ? cost * 100 : Number.NaN;
  const whole = (exact + 0.5) | 0;
  if (Math.abs(exact - whole) < 1e-6) return whole;
  throw new Flaw("badCost", cost);
}

export function keyOf(definition: Definition, state: unknown): string {
  const key = definition.key?.(state);
  if (["string", "number", "bigint"].includes(typeof key)) return String(key);
  throw new Flaw("badKey", key);
}

export function childrenOf(definition: Definition, state: unknown): Iterable<Child<unknown>> {
  const children = definition.children(state);
  if (typeof children === "object" && children?.[Symbol.iterator]) return children;
  throw new Flaw("notIterable", children);
}

/** An endless list ends at its first cut-off, which is right only if no later child has a lower f. */
export function checkOrder(definition: Definition, children: Child<unknown>[]): void {
  let f = 0;
  for (const child of children) {
    const before = f;
    try {
      f = costInHundredths(child) + hInHundredths(definition.h(child.state));
    } catch {
      // The search says so, if it ever comes this far.
      return;
    }
    if (f < before) throw new Flaw("outOfOrder", labelOf(child));
  }
}

/** Undefined if they are endless. */
export function allOf(
  definition: Definition,
  children: Iterable<Child<unknown>>,
): Child<unknown>[] | undefined {
  if (Array.isArray(children)) return children;
  const all: Child<unknown>[] = [];
  for (const child of children) if (all.push(child) > MOST_CHILDREN) break;
  if (all.length <= MOST_CHILDREN) return all;
  checkOrder(definition, all);
  return undefined;
}
