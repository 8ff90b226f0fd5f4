// Step numbers, as people type them.

import { fail } from "./error.ts";

/** The largest step that can be written. Like any past the end, it means the last. */
export const LAST_STEP = 1e15 - 1;

/** As people type it: 70,000,000 and ７０ too. */
export function parseStep(text: string): number {
  const digits = text
    .normalize("NFKC")
    .trim()
    .replace(/[,_ ](?=\d{3}\b)/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : fail("badStep", "step", text);
}

export function parseRange(text: string): [first: number, last: number] {
  const [first = "", last, extra] = text.split(/[-–－~～]|\.\./);
  if (last === undefined || extra !== undefined) fail("badRange", "range", text);
  const range: [number, number] = [parseStep(first), last.trim() ? parseStep(last) : LAST_STEP];
  return range[0] <= range[1] ? range : fail("badRange", "range", text);
}
