import { html, nothing, type TemplateResult } from "lit";
import { describeError } from "../../api/error.ts";
import { hasLists, type Panel } from "../attributes.ts";
import type { SearchView, View } from "../model/view.ts";
import { answerPanel } from "./answer.ts";
import { codePanel } from "./code.ts";
import { controls, keysDialog } from "./controls.ts";
import { listsPanel } from "./lists.ts";
import { pathPanel } from "./path.ts";
import { puzzlePanel } from "./puzzle.ts";
import { sentencePanel } from "./sentence.ts";
import { measuringStatus, requestStatus } from "./status.ts";
import { timelinePanel } from "./timeline.ts";
import { toolbar } from "./toolbar.ts";

/** Every panel takes its full size before there is anything in it, so nothing shifts. */
export function layout(view: View): TemplateResult {
  const { settings, say, status, search } = view;
  const shows = (name: Panel): boolean =>
    settings.panels.includes(name) ||
    (name === "sentence" && settings.predict) ||
    // A reader who turns to A* gets its lists, though the author chose the panels for IDA*.
    (name === "lists" && settings.editable && shows("path"));
  const panel = (name: Panel, draw: (view: SearchView) => unknown): unknown =>
    shows(name) ? html`<div class=${name} part=${name}>${search ? draw(search) : ""}</div>` : "";
  const group = (kind: string, panels: unknown[], overlay?: unknown): unknown =>
    panels.some(Boolean)
      ? html`<div class="${kind} ${panels.filter(Boolean).length > 2 ? "full" : ""} ${panels.filter(Boolean).length > 3 ? "crowded" : ""}" part=${kind}>${panels}${overlay}</div>`
      : "";

  const figures = group("figures", [
    panel("puzzle", puzzlePanel),
    panel("path", (view) => (view.answer ? answerPanel(view, view.answer) : pathPanel(view))),
    hasLists(settings.spec) ? panel("lists", listsPanel) : "",
    panel("code", codePanel),
  ]);
  const code = hasLists(settings.spec) ? "pseudo" : settings.code;
  const held = search && requestStatus(search);
  const console = group(
    "console",
    [
      panel("sentence", sentencePanel),
      panel("timeline", timelinePanel),
      shows("controls") ? controls(view) : "",
    ],
    held ?? (search && measuringStatus(search)),
  );
  return html`<div class="root ${settings.predict ? "predict" : ""}" data-puzzle=${settings.spec.puzzle} data-code=${shows("code") ? code : nothing} lang=${view.language} role="group" aria-label=${say.widget} tabindex=${shows("controls") ? -1 : 0}>
    <svg class="defs" aria-hidden="true"><pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="6" height="6"/><path d="M1 0V6"/></pattern></svg>
    ${settings.editable && shows("toolbar") ? toolbar(view) : ""}
    ${figures}${console || held}
    ${status.name === "failed" && !search ? html`<p class="failure" part="error" role="alert">${describeError(status.error, say.faults)}</p>` : nothing}
    ${keysDialog(view)}
  </div>`;
}
