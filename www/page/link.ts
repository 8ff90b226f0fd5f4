// Links. Users store them, so the format is fixed: see docs/embedding.md.

import { ATTRIBUTES, type Attributes } from "../element/attributes.ts";

const VERSION = 1;

export interface Link {
  attributes: Attributes;
  /** The name of a scene of the lesson. */
  lesson?: string | undefined;
  /** Shows the widget alone, for an iframe. */
  embed?: boolean | undefined;
}

export function parseLink(hash: string): Link & { newer: boolean } {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  return {
    attributes: Object.fromEntries([...fields].filter(([name]) => ATTRIBUTES.includes(name))),
    lesson: fields.get("lesson") ?? undefined,
    embed: fields.has("embed"),
    newer: Number(fields.get("v")) > VERSION,
  };
}

export function formatLink({ attributes, lesson, embed }: Link): string {
  const fields = {
    v: String(VERSION),
    ...(lesson && { lesson }),
    ...attributes,
    ...(embed && { embed: "" }),
  };
  // A slash needs no escape here, and 19/45 should look like itself.
  return `#${new URLSearchParams(fields)}`.replaceAll("%2F", "/").replace(/=(?=&|$)/g, "");
}

/** Gives an element exactly these attributes, of all that <ida-star> knows. */
export function applyAttributes(element: Element, attributes: Partial<Attributes>): void {
  for (const name of ATTRIBUTES) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
