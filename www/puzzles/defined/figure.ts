import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { faultValues } from "../../api/own/calls.ts";
import type { Definition } from "../../api/own/define.ts";
import { leavingAlone } from "../../api/own/fingerprint.ts";
import { textOf } from "../../api/own/text.ts";
import { MESSAGES } from "../../messages/element.ts";
import { type Figure, tip } from "../look.ts";

/** It is as large as fits, and a long line wraps. */
function text(content: string): TemplateResult {
  const lines = content.split("\n");
  const width = (line: string): number => line.length + (line.match(/[^\0-\u2e80]/g)?.length ?? 0);
  const columns = Math.max(1, ...lines.map(width));
  return html`<pre tabindex="0" .style=${`--rows:${lines.length};--columns:${columns}`}>${content}</pre>`;
}

function drawing(definition: Definition, { trail, language }: Figure<unknown>): unknown {
  const { state } = tip(trail);
  try {
    const drawn = leavingAlone(state, () => definition.draw?.(state)) ?? state;
    return drawn instanceof Node ? drawn : text(textOf(drawn));
  } catch (thrown) {
    const path = trail.slice(1).map(({ label }) => label);
    const values = faultValues("draw", thrown, path.join(" → "));
    return html`<p class="cut" role="alert">${MESSAGES[language].faults.causes.callback(...values)}</p>`;
  }
}

/** A motion draws on every frame, but the state stays the same. */
export const figure = (definition: Definition, props: Figure<unknown>): TemplateResult =>
  html`<div class="drawn" part="drawing">${guard([tip(props.trail), props.language], () => drawing(definition, props))}</div>`;
