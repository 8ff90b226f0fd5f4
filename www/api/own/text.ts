// Somebody's state as text.

const LONGEST = 2000;

/** Past `most` characters, an ellipsis stands for the rest. */
export function clipped(text: string, most: number): string {
  const letters = text.length > most ? [...text] : [];
  return letters.length > most ? `${letters.slice(0, most).join("")}…` : text;
}

/** For `JSON.stringify`, which knows none of these. */
export function asJson(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  const isList = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
  return isList ? [...(value as Iterable<unknown>)] : value;
}

const isFlat = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item !== "object");

export function literalOf(value: unknown): string {
  if (typeof value !== "object" || !value) return String(value);
  try {
    return JSON.stringify(value, asJson);
  } catch {
    // It holds itself.
    return `{${Object.keys(value).join(", ")}}`;
  }
}

function written(value: unknown): string {
  const list = asJson("", value);
  if (!Array.isArray(list) || !list.length) return literalOf(value);
  if (isFlat(list)) return list.join(" ");
  return list.every(isFlat) ? list.map(written).join("\n") : literalOf(value);
}

/** A list is a row, and a list of lists a board. */
export const textOf = (value: unknown): string => clipped(written(value), LONGEST);
