// In a browser below the floor, nothing here may need more than custom elements.

import { IdaStarError } from "../../api/error.ts";
import { MESSAGES } from "../../messages/element.ts";
import { languageAround } from "../../messages/language.ts";
import { releaseSwallowed } from "./self-closed.ts";

/** These came last, in Chrome, Firefox and Safari. */
export const isBrowserTooOld = (): boolean =>
  !(CSS.supports("container-type", "size") && typeof DecompressionStream === "function");

/** Stands in for an element, and says why. */
export const apology = (): CustomElementConstructor =>
  class extends HTMLElement {
    readonly error = new IdaStarError({ code: "oldBrowser", values: [] });

    get ready(): Promise<void> {
      return Promise.reject(this.error);
    }

    connectedCallback(): void {
      const note = document.createElement("p");
      note.setAttribute("role", "alert");
      note.textContent = MESSAGES[languageAround(this)].faults.causes.oldBrowser();
      note.style.cssText = "padding:0.6em 1em;border:1px solid;border-radius:8px";
      (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(note);
      releaseSwallowed(this);
    }
  };
