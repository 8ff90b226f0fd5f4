// Links. Users store them, so the format is fixed: see docs/embedding.md.

export const VERSION = 1;

export interface Link {
  attributes: Record<string, string>;
  /** The name of a scene of the lesson. */
  lesson?: string | undefined;
  /** The way through the lesson, for a scene that is on both. */
  way?: string | undefined;
  /** Shows one thing alone, for an iframe: "" for the widget, or "compare" for that table. */
  embed?: string | undefined;
}

export function formatLink({ attributes, lesson, way, embed }: Link): string {
  const fields = {
    v: String(VERSION),
    ...(lesson && { lesson }),
    ...(way && { way }),
    ...attributes,
    ...(embed !== undefined && { embed }),
  };
  // A slash needs no escape here, and 19/45 should look like itself.
  return `#${new URLSearchParams(fields)}`.replaceAll("%2F", "/").replace(/=(?=&|$)/g, "");
}
