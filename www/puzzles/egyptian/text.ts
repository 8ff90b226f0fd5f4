import type { EgyptianState } from "../../../build/full/core.js";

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

/** Exact if that is short, and else as a power of ten, which says more than a few of its digits. */
export function roughly(state: EgyptianState): string {
  const exact = remainderText(state);
  return exact.length <= 10 || !state.remainder ? exact : `≈${powerOfTen(remainderSize(state))}`;
}

export function powerOfTen(n: number): string {
  const [digits, exponent = ""] = n.toExponential(1).split(/e\+?/);
  return `${digits}×10${exponent.replace(/./g, (c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)] ?? "⁻")}`;
}

/** The denominators at which two answers first differ, from the largest down, and whether the largest tie. */
export function deciding(best: string[], other: string[]): [string, string, boolean] {
  const at = best.findLastIndex((denominator, i) => denominator !== other[i]);
  return [shortened(best[at] ?? "", 14), shortened(other[at] ?? "", 14), at < best.length - 1];
}
