import type { EgyptianState } from "../../../build/full/core.js";

import { shortened } from "../drawing.ts";

export const short = (digits: string): string => shortened(digits, 14);

export const unit = (denominator: string): string => `1/${short(denominator)}`;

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
