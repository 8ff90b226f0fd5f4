import { ATTRIBUTES } from "../element/attributes.ts";
import { type Link, VERSION } from "../shared/link.ts";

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
