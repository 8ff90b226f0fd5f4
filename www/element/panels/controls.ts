import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describeError } from "../../api/error.ts";
import { parseStep } from "../../api/steps.ts";
import { compact, grouped } from "../../messages/language.ts";
import { menu, menuItem } from "../../shared/menu.ts";
import { hasLists } from "../attributes.ts";
import { ACTIONS, type Action, act, KEYS } from "../keys.ts";
import { SPEEDS } from "../model/commands.ts";
import type { View } from "../model/view.ts";
import { onSliderPointer } from "./gestures.ts";

const ICONS = {
  restart: "M6 12a6 6 0 1 0 2-4.5M7 4v4h4",
  back: "M14 8l-4 4 4 4",
  toggle: "M9 6v12l10-6z",
  pause: "M8 7h2v10H8zm6 0h2v10h-2z",
  forward: "M10 8l4 4-4 4",
};

const JUMPS: Action[] = ["previousRound", "nextRound", "parent", "skip", "nextGoal", "end"];
const JUMPS_IN_LISTS: Action[] = ["parent", "end"];
const ZOOMS: Action[] = ["zoomIn", "zoomOut", "zoomAll"];

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

const keysOf = ({ say }: View, name: Action): string[] =>
  KEYS[name].map((key) => say.keyNames[key] ?? KEY_NAMES[key] ?? key);

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** Playing stops for the field, whose number would otherwise change under the reader's hands. */
function stepField({ say, commands, typedStep, search, settings }: View): TemplateResult {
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
  const { stage, nodes = 1 } = search?.survey ?? {};
  const last = stage && stage !== "measuring" && !settings.predict ? grouped(nodes - 1) : "";
  const text = typedStep ?? grouped(search?.moment.step.index ?? 0);
  const width = `width:calc(${Math.max(last.length || 5, text.length, 3)}ch + 1.1em)`;
  return html`<span class="step" part="step"><label>${say.step}<input inputmode="numeric" .style=${width} .value=${live(text)} @focus=${commands.pause} @blur=${(event: Event) => fieldOf(event).validity.valid && commands.leaveStepField()} @input=${onInput} @change=${onChange}></label>${last && say.ofSteps(last)}</span>`;
}

export function controls(view: View): TemplateResult {
  const { say, playing, settings, commands } = view;
  const press = (name: Action) => (event: Event) =>
    act(name, fieldOf(event).getRootNode() as ParentNode, commands);
  const hint = (name: Action, text = say.actions[name]): string =>
    say.aside(text, keysOf(view, name)[0] ?? "");
  const icon = (name: Action & keyof typeof ICONS): TemplateResult => {
    const toggle = name === "toggle";
    const text = toggle ? (playing ? say.pause : say.play) : say.actions[name];
    return html`<button class="icon ${toggle ? "main" : ""}" aria-label=${text} title=${hint(name, text)} @click=${press(name)}><svg viewBox="0 0 24 24"><path d=${ICONS[toggle && playing ? "pause" : name]}/></svg></button>`;
  };
  const item = (name: Action): TemplateResult =>
    menuItem(say.actions[name], press(name), keysOf(view, name)[0]);
  const speed = Number.isFinite(settings.speed)
    ? say.perSecond(compact(settings.speed, view.language))
    : say.flatOut;
  const touch = (event: PointerEvent): void => onSliderPointer(view, event);
  const zooms = settings.panels.includes("timeline") ? ZOOMS : [];

  return html`<div class="controls" part="controls">
    <span>${icon("restart")}${icon("back")}${icon("toggle")}${icon("forward")}</span>
    ${menu(say.jumpTo, html`<div>${(hasLists(settings.spec) ? JUMPS_IN_LISTS : JUMPS).map(item)}</div><div part="tools">${zooms.map(item)}${item("keys")}</div>`)}
    <label class="speed" part="speed">${say.speed}<input type="range" max=${SPEEDS.length - 1} aria-valuetext=${speed} .value=${live(String(SPEEDS.findIndex((each) => each >= settings.speed)))} @pointerdown=${touch} @pointercancel=${touch} @input=${(event: Event) => commands.setSpeed(SPEEDS[fieldOf(event).valueAsNumber])}><span>${speed}</span></label>
    ${stepField(view)}
    <button class="answer-button" title=${hint("answer")} @click=${press("answer")}>${say.actions.answer}</button>
  </div>`;
}

export function keysDialog(view: View): TemplateResult {
  const { say } = view;
  const row = (name: Action): TemplateResult =>
    html`<p>${say.actions[name]}<span>${keysOf(view, name).map((key) => html`<kbd>${key}</kbd>`)}</span></p>`;
  return html`<dialog class="keys" aria-label=${say.actions.keys}><div>${ACTIONS.map(row)}</div><button class="pill" @click=${(event: Event) => (event.target as Element).closest("dialog")?.close()}>${say.close}</button></dialog>`;
}
