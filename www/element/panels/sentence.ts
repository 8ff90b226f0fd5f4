import { html, type TemplateResult } from "lit";
import type { SearchView } from "../model/view.ts";
import { narrate } from "./narration.ts";
import { quiz } from "./quiz.ts";

/** Any faster, and a screen reader could not keep up. */
const FASTEST_SPOKEN = 0.5;

export function sentencePanel(view: SearchView): TemplateResult {
  const { playing, settings, question, say } = view;
  const { text, verdict, kind } = narrate(view);
  const told = view.changedByHand ? say.join(say.newStart, text) : text;
  const spoken = !playing || settings.speed <= FASTEST_SPOKEN || question;
  return html`<div aria-live=${spoken ? "polite" : "off"} aria-atomic="true">${question ? quiz(view, question) : html`<p>${say.join(told, "")}<b class=${kind ?? ""}>${verdict}</b></p>`}</div>`;
}
