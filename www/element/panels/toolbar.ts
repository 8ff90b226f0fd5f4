import { html, nothing, type TemplateResult } from "lit-html";
import type { Setting } from "../../../build/full/core.js";
import type { IdaStarError } from "../../api/error.ts";
import { shuffle } from "../../api/shuffle.ts";
import { exampleOf, VIEWS } from "../../puzzles/index.ts";
import type { PuzzleView } from "../../puzzles/view.ts";
import { PANELS } from "../attributes.ts";
import type { Stage } from "../stage.ts";

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function textField(stage: Stage, name: string, title: string, value: string): TemplateResult {
  const { draft } = stage;
  const error = draft.error?.fault.field === name ? draft.error : undefined;
  const typed = (event: InputEvent): void => {
    draft.fields[name] = inputOf(event).value;
    // Typing waits for Enter, since most of what leads up to a good input is bad input.
    if (event.inputType === "insertFromPaste" || error) stage.edit({});
    stage.changed();
  };
  return html`<span class="field ${name}">
    <input name=${name} aria-label=${title} placeholder=${title} spellcheck="false" autocomplete="off" aria-invalid=${error !== undefined} aria-describedby=${error ? "fault" : nothing} .value=${draft.fields[name] ?? value} @input=${typed} @change=${() => stage.edit({})}>
    ${error ? html`<span id="fault" class="fault" role="alert">${stage.describe(error)}</span>` : ""}
  </span>`;
}

function menu(title: string, content: unknown): TemplateResult {
  const closeOnLeaving = (event: FocusEvent): void => {
    const details = event.currentTarget as HTMLDetailsElement;
    if (!details.contains(event.relatedTarget as Node)) details.open = false;
  };
  return html`<details @focusout=${closeOnLeaving}><summary>${title} <span aria-hidden="true">▾</span></summary><div class="menu" tabindex="-1">${content}</div></details>`;
}

function examples(stage: Stage, view: PuzzleView): unknown {
  const { spec, say } = stage;
  const words = view.words[stage.language];
  const pick = (index: number) => (event: Event) => {
    const details = (event.target as Element).closest("details");
    details?.removeAttribute("open");
    details?.querySelector("summary")?.focus();
    stage.draft.clear();
    stage.edit({}, exampleOf(spec.puzzle, index));
  };
  const deal = (moves: number) => async (): Promise<void> => {
    try {
      const input = await shuffle(spec, moves);
      if (stage.spec.puzzle === spec.puzzle) stage.edit({ input });
    } catch (error) {
      stage.draft.error = error as IdaStarError;
      stage.changed();
    }
  };
  return html`${words.examples.map((name, i) => html`<button class="item" @click=${pick(i)}>${name}</button>`)}
    <fieldset><legend>${say.shuffle}</legend>${view.difficulties.map((moves) => html`<button class="pill" @click=${deal(moves)}>${words.length(moves)}</button>`)}</fieldset>`;
}

function options(stage: Stage, view: PuzzleView, settings: Setting[]): unknown {
  const { say, draft, outlet } = stage;
  const { names } = view.words[stage.language];
  const option = ({ name, value, choices }: Setting): TemplateResult => {
    const title = names[name] ?? say.option[name] ?? name;
    const radio = (choice: string): TemplateResult =>
      html`<label><input type="radio" name=${name} .checked=${choice === (draft.fields[name] ?? value)} @change=${() => stage.edit({ [name]: choice })}>${names[choice] ?? say.choice[choice]}</label>`;
    return html`<fieldset><legend>${title}</legend>${choices.length ? choices.map(radio) : textField(stage, name, title, value)}</fieldset>`;
  };
  const { panels, predict } = stage.settings;
  const toggleCode = (on: boolean): void =>
    outlet.write({
      panels: PANELS.filter((panel) => (panel === "code" ? on : panels.includes(panel))).join(" "),
    });
  const checkbox = (title: string, checked: boolean, set: (on: boolean) => void): TemplateResult =>
    html`<label><input type="checkbox" .checked=${checked} @change=${(event: Event) => set(inputOf(event).checked)}>${title}</label>`;
  return html`${settings.map(option)}<div class="switches">${checkbox(say.predict, predict, (on) => outlet.write({ predict: on }))}${checkbox(say.showCode, panels.includes("code"), toggleCode)}</div>`;
}

export function toolbar(stage: Stage): TemplateResult {
  const { spec, say, player } = stage;
  const view = VIEWS.get(spec.puzzle);
  const editor = (view: PuzzleView): unknown => {
    const words = view.words[stage.language];
    const settings = player?.session.view === view ? player.session.settings : [];
    return [
      textField(stage, "input", words.input, spec.input),
      view.beside.map((name) =>
        textField(stage, name, words.names[name] ?? name, spec[name] ?? ""),
      ),
      menu(say.examples, examples(stage, view)),
      menu(
        say.options,
        options(
          stage,
          view,
          settings.filter(({ name }) => !view.beside.includes(name)),
        ),
      ),
    ];
  };
  return html`<div class="toolbar" part="toolbar"><slot name="before"></slot><div class="editor">${view ? editor(view) : ""}</div><slot name="after"></slot></div>`;
}
