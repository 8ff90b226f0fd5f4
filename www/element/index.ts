// Defines <ida-star>. It is harmless on a server, and when loaded twice.

import { IdaStarElement } from "./ida-star.ts";

if (globalThis.customElements && !customElements.get("ida-star")) {
  customElements.define("ida-star", IdaStarElement);
}

declare global {
  interface HTMLElementTagNameMap {
    "ida-star": IdaStarElement;
  }
}

export { IdaStarElement };
