// Links. Users store them, so the format is fixed: see docs/embedding.md.

import { ATTRIBUTES, type Attributes } from "../element/attributes.ts";

const VERSION = 1;

export interface Link {
  attributes: Attributes;
  /** The name of a scene of the lesson. */
  lesson?: string | undefined;
  /** The way through the lesson, for a scene that is on both. */
  way?: string | undefined;
  /** Shows one thing alone, for an iframe: "" for the widget, or "compare" for that table. */
  embed?: string | undefined;
}

export function parseLink(hash: string): Link & { newer: boolean } {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  return {
    attributes: Object.fromEntries([...fields].filter(([name]) => ATTRIBUTES.includes(name))),
    lesson: fields.get("lesson") ?? undefined,
    way: fields.get("way") ?? undefined,
    embed: fields.get("embed") ?? undefined,
    newer: Number(fields.get("v")) > VERSION,
  };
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
