import { html, type TemplateResult } from "lit-html";
import { compact, grouped } from "../../messages/language.ts";
import { ACTIONS, type ActionName, act } from "../actions.ts";
import { parseStep } from "../attributes.ts";
import { SPEEDS } from "../playback.ts";
import type { Stage } from "../stage.ts";

const ICONS: Partial<Record<ActionName | "pause", string>> = {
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

const keysOf = (name: ActionName): string[] => ACTIONS[name][0].map((key) => KEY_NAMES[key] ?? key);

function goToTyped(stage: Stage, field: HTMLInputElement): void {
  field.setCustomValidity("");
  try {
    const step = parseStep(field.value);
    stage.pause();
    void stage.player?.goTo(step).then(() => {
      field.value = grouped(stage.step);
    });
  } catch (error) {
    field.setCustomValidity(stage.describe(error as Error));
    field.reportValidity();
  }
}

export function controls(stage: Stage): TemplateResult {
  const { say, playback, player, settings } = stage;
  const button = (name: ActionName, kind = ""): TemplateResult => {
    const toggle = name === "toggle";
    const text = toggle ? (playback.playing ? say.pause : say.play) : say.actions[name];
    const icon = ICONS[toggle && playback.playing ? "pause" : name];
    return html`<button class="${icon ? "icon" : "plain"} ${kind}" aria-label=${text} title="${text} (${keysOf(name)[0]})" @click=${() => act(stage, name)}>${icon ? html`<svg viewBox="0 0 24 24"><path d=${icon}/></svg>` : text}</button>`;
  };
  const speed = Number.isFinite(playback.speed)
    ? say.perSecond(compact(playback.speed, stage.language))
    : say.flatOut;
  const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  const zoomable = settings.panels.includes("timeline");

  return html`<div class="controls" part="controls">
    <span>${button("restart")}${button("previousRound")}${button("back")}${button("toggle", "main")}${button("forward")}${button("nextRound")}</span>
    <span>${button("parent")}${button("skip")}${button("nextGoal")}</span>
    <label class="speed" part="speed">${say.speed}<input type="range" max=${SPEEDS.length - 1} aria-valuetext=${speed} .value=${String(SPEEDS.findIndex((each) => each >= playback.speed))} @input=${(event: Event) => stage.setSpeed(SPEEDS[field(event).valueAsNumber] ?? 1)}><span>${speed}</span></label>
    <label class="step" part="step">${say.step}<input inputmode="numeric" .value=${grouped(player?.scene.step.index ?? 0)} @change=${(event: Event) => goToTyped(stage, field(event))}></label>
    <span class="tools" part="tools">${zoomable ? [button("zoomOut", "small"), button("zoomIn", "small")] : ""}${button("keys", "small")}</span>
    ${button("answer", "answer-button")}
  </div>`;
}

export function keysDialog({ say }: Stage): TemplateResult {
  const row = (name: ActionName): TemplateResult =>
    html`<p>${say.actions[name]}<span>${keysOf(name).map((key) => html`<kbd>${key}</kbd>`)}</span></p>`;
  return html`<dialog aria-label=${say.actions.keys}><div>${(Object.keys(ACTIONS) as ActionName[]).map(row)}</div><button class="pill" @click=${(event: Event) => (event.target as Element).closest("dialog")?.close()}>${say.close}</button></dialog>`;
}
