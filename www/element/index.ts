// Defines <ida-star> and <ida-star-compare>. It is harmless on a server, and when loaded twice.

import { CompareTable } from "./compare/ida-star-compare.ts";
import { apology, isBrowserTooOld } from "./host/too-old.ts";
import { Widget } from "./ida-star.ts";
import type { IdaStarElement as Members } from "./public.ts";

if (globalThis.customElements && !customElements.get("ida-star")) {
  const isTooOld = isBrowserTooOld();
  customElements.define("ida-star", isTooOld ? apology() : Widget);
  customElements.define("ida-star-compare", isTooOld ? apology() : CompareTable);
}

export { define } from "../api/own/define.ts";
export type IdaStarElement = Members;
export const IdaStarElement: new () => IdaStarElement = Widget;

declare global {
  interface HTMLElementTagNameMap {
    "ida-star": IdaStarElement;
  }
}
