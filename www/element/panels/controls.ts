import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describeError } from "../../api/error.ts";
import { compact, grouped } from "../../messages/language.ts";
import { parseStep } from "../attributes.ts";
import { ACTIONS, type Action, act, KEYS } from "../keys.ts";
import { SPEEDS } from "../model/commands.ts";
import type { View } from "../model/view.ts";

const ICONS: Partial<Record<Action | "pause", string>> = {
  restart: "M6 12a6 6 0 1 0 2-4.5M7 4v4h4",
  previousRound: "M11 8l-4 4 4 4m6-8-4 4 4 4",
  back: "M14 8l-4 4 4 4",
  toggle: "M9 6v12l10-6z",
  pause: "M8 7h2v10H8zm6 0h2v10h-2z",
  forward: "M10 8l4 4-4 4",
  nextRound: "M7 8l4 4-4 4m6-8 4 4-4 4",
  zoomOut: "M7 12h10",
  zoomIn: "M7 12h10m-5-5v10",
  keys: "M9 9a3 3 0 1 1 3 3v2m0 3v.1",
};

const KEY_NAMES: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

const keysOf = (name: Action): string[] => KEYS[name].map((key) => KEY_NAMES[key] ?? key);

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** Playing stops for the field, whose number would otherwise change under the reader's hands. */
function stepField({ say, commands, typedStep, search }: View): TemplateResult {
  const onInput = (event: Event): void => {
    fieldOf(event).setCustomValidity("");
    commands.typeStep(fieldOf(event).value);
  };
  const onChange = (event: Event): void => {
    try {
      commands.goTo(parseStep(fieldOf(event).value));
    } catch (error) {
      fieldOf(event).setCustomValidity(describeError(error as Error, say.faults));
      fieldOf(event).reportValidity();
    }
  };
  return html`<label class="step" part="step">${say.step}<input inputmode="numeric" .value=${live(typedStep ?? grouped(search?.moment.step.index ?? 0))} @focus=${commands.pause} @blur=${(event: Event) => fieldOf(event).validity.valid && commands.leaveStepField()} @input=${onInput} @change=${onChange}></label>`;
}

export function controls(view: View): TemplateResult {
  const { say, playing, settings, commands } = view;
  const button = (name: Action, kind = ""): TemplateResult => {
    const toggle = name === "toggle";
    const text = toggle ? (playing ? say.pause : say.play) : say.actions[name];
    const icon = ICONS[toggle && playing ? "pause" : name];
    return html`<button class="${icon ? "icon" : "plain"} ${kind}" aria-label=${text} title="${text} (${keysOf(name)[0]})" @click=${(event: Event) => act(name, fieldOf(event).getRootNode() as ParentNode, commands)}>${icon ? html`<svg viewBox="0 0 24 24"><path d=${icon}/></svg>` : text}</button>`;
  };
  const speed = Number.isFinite(settings.speed)
    ? say.perSecond(compact(settings.speed, view.language))
    : say.flatOut;
  const zoomable = settings.panels.includes("timeline");

  return html`<div class="controls" part="controls">
    <span>${button("restart")}${button("previousRound")}${button("back")}${button("toggle", "main")}${button("forward")}${button("nextRound")}</span>
    <span>${button("parent")}${button("skip")}${button("nextGoal")}</span>
    <label class="speed" part="speed">${say.speed}<input type="range" max=${SPEEDS.length - 1} aria-valuetext=${speed} .value=${String(SPEEDS.findIndex((each) => each >= settings.speed))} @input=${(event: Event) => commands.setSpeed(SPEEDS[fieldOf(event).valueAsNumber])}><span>${speed}</span></label>
    ${stepField(view)}
    <span class="tools" part="tools">${zoomable ? [button("zoomOut", "small"), button("zoomIn", "small")] : ""}${button("keys", "small")}</span>
    ${button("answer", "answer-button")}
  </div>`;
}

export function keysDialog({ say }: View): TemplateResult {
  const row = (name: Action): TemplateResult =>
    html`<p>${say.actions[name]}<span>${keysOf(name).map((key) => html`<kbd>${key}</kbd>`)}</span></p>`;
  return html`<dialog aria-label=${say.actions.keys}><div>${ACTIONS.map(row)}</div><button class="pill" @click=${(event: Event) => (event.target as Element).closest("dialog")?.close()}>${say.close}</button></dialog>`;
}
