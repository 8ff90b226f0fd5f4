import type { EgyptianState } from "../../../build/full/core.js";
import { compact, type Language } from "../../messages/language.ts";
import { shortened } from "../drawing.ts";

export const unit = (denominator: string): string => `1/${shortened(denominator, 14)}`;

export const sum = (path: string[]): string =>
  path.map((denominator) => `1/${denominator}`).join(" + ");

export const remainderText = ({ remainder }: EgyptianState, digits = 14): string =>
  remainder
    ? `${shortened(remainder.numerator, digits)}/${shortened(remainder.denominator, digits)}`
    : "…";

/** Only for drawing: nothing is decided by it. */
export const remainderSize = ({ remainder }: EgyptianState): number =>
  remainder ? Number(remainder.numerator) / Number(remainder.denominator) : 0;

/** Exact if that is short, and else as the nearest unit fraction, which says more than a few digits. */
export function roughly(state: EgyptianState, language: Language): string {
  const exact = remainderText(state);
  return exact.length <= 10
    ? exact
    : `≈1/${compact(Math.round(1 / remainderSize(state)), language)}`;
}

/** The denominators at which two answers first differ, from the largest down, and whether the largest tie. */
export function deciding(best: string[], other: string[]): [string, string, boolean] {
  const at = best.findLastIndex((denominator, i) => denominator !== other[i]);
  return [shortened(best[at] ?? "", 14), shortened(other[at] ?? "", 14), at < best.length - 1];
}
