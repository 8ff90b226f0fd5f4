import { html, nothing, type TemplateResult } from "lit-html";
import type { Panel } from "../attributes.ts";
import type { Stage } from "../stage.ts";
import { answerPanel } from "./answer.ts";
import { codePanel } from "./code.ts";
import { type Context, contextOf } from "./context.ts";
import { controls, keysDialog } from "./controls.ts";
import { pathPanel } from "./path.ts";
import { puzzlePanel } from "./puzzle.ts";
import { sentencePanel } from "./sentence.ts";
import { status } from "./status.ts";
import { timelinePanel } from "./timeline.ts";
import { toolbar } from "./toolbar.ts";

/** Every panel takes its full size before there is anything in it, so nothing shifts. */
export function layout(stage: Stage): TemplateResult {
  const { settings, say, error } = stage;
  const context = contextOf(stage);
  const shows = (name: Panel): boolean =>
    settings.panels.includes(name) || (name === "sentence" && settings.predict);
  const panel = (name: Panel, draw: (context: Context) => unknown): unknown =>
    shows(name) ? html`<div class=${name} part=${name}>${context ? draw(context) : ""}</div>` : "";
  const group = (kind: string, panels: unknown[], overlay?: unknown): unknown =>
    panels.some(Boolean) ? html`<div class=${kind} part=${kind}>${panels}${overlay}</div>` : "";

  return html`<div class="root ${settings.predict ? "predict" : ""}" lang=${stage.language} role="group" aria-label=${say.widget} tabindex=${shows("controls") ? -1 : 0}>
    <svg class="defs" aria-hidden="true"><pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="6" height="6"/><path d="M1 0V6"/></pattern></svg>
    ${settings.editable && shows("toolbar") ? toolbar(stage) : ""}
    ${group("figures", [
      panel("puzzle", puzzlePanel),
      panel("path", (context) =>
        context.player.finale ? answerPanel(context, context.player.finale) : pathPanel(context),
      ),
      panel("code", codePanel),
    ])}
    ${group("console", [panel("sentence", sentencePanel), panel("timeline", timelinePanel), shows("controls") ? controls(stage) : ""], context && status(context))}
    ${error ? html`<p class="failure" part="error" role="alert">${stage.describe(error)}</p>` : nothing}
    ${keysDialog(stage)}
  </div>`;
}
