// Somebody's state as text.

const LONGEST = 2000;

/** For `JSON.stringify`, which knows none of these. */
export function asJson(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  const isList = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
  return isList ? [...(value as Iterable<unknown>)] : value;
}

const isFlat = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof item !== "object");

function written(value: unknown): string {
  if (typeof value !== "object" || !value) return String(value);
  const plain = asJson("", value);
  if (isFlat(plain) && plain.length) return plain.join(" ");
  if (Array.isArray(plain) && plain.length && plain.every(isFlat))
    return plain.map(written).join("\n");
  try {
    return JSON.stringify(value, asJson);
  } catch {
    // It holds itself.
    return `{${Object.keys(value).join(", ")}}`;
  }
}

/** A list is a row, and a list of lists a board. */
export function textOf(value: unknown): string {
  const text = written(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
