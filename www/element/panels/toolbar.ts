import { html, nothing, type TemplateResult } from "lit";
import type { OptionValue } from "../../../build/full/core.js";
import { describeError } from "../../api/error.ts";
import { menu, menuItem } from "../../menus/menu.ts";
import { exampleOf, LOOKS } from "../../puzzles/index.ts";
import type { PuzzleLook } from "../../puzzles/look.ts";
import { PANELS } from "../attributes.ts";
import type { View } from "../model/view.ts";

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function textField(view: View, name: string, title: string, value: string): TemplateResult {
  const { commands, typed, faults } = view;
  const onInput = (event: InputEvent): void => {
    commands.type(name, inputOf(event).value);
    // Typing waits for Enter, since most of what leads up to a good input is bad input.
    if (event.inputType === "insertFromPaste" || faults[name]) commands.edit();
  };
  return html`<input class="field ${name}" name=${name} aria-label=${title} placeholder=${title} spellcheck="false" autocomplete="off" aria-invalid=${name in faults} aria-describedby=${name in faults ? `fault-${name}` : nothing} .value=${typed[name] ?? value} @input=${onInput} @change=${() => commands.edit()}>`;
}

function fault({ faults, say }: View, name: string, id?: string): unknown {
  const error = faults[name];
  return (
    error &&
    html`<span id=${id ?? nothing} class="fault" role="alert">${describeError(error, say.faults)}</span>`
  );
}

function examples(view: View, look: PuzzleLook): unknown {
  const { settings, say, language, commands } = view;
  const words = look.words[language];
  const pick = (index: number) => () => commands.open(exampleOf(settings.spec.puzzle, index));
  return html`${words.examples.map((name, i) => menuItem(name, pick(i)))}
    <fieldset><legend>${say.shuffle}</legend>${look.difficulties.map((moves) => html`<button class="pill" @click=${() => commands.shuffle(moves)}>${words.length(moves)}</button>`)}</fieldset>${fault(view, "input")}`;
}

function options(view: View, look: PuzzleLook): unknown {
  const { say, commands } = view;
  const { names } = look.words[view.language];
  const option = ({ name, value, choices }: OptionValue): TemplateResult => {
    const title = names[name] ?? say.option[name] ?? name;
    const radio = (choice: string): TemplateResult =>
      html`<label><input type="radio" name=${name} .checked=${choice === value} @change=${() => commands.edit({ [name]: choice })}>${names[choice] ?? say.choice[choice]}</label>`;
    return html`<fieldset><legend>${title}</legend>${choices.length ? choices.map(radio) : [textField(view, name, title, value), fault(view, name)]}</fieldset>`;
  };
  const { panels, predict } = view.settings;
  const withCode = (on: boolean): string =>
    PANELS.filter((panel) => (panel === "code" ? on : panels.includes(panel))).join(" ");
  const checkbox = (title: string, checked: boolean, set: (on: boolean) => void): TemplateResult =>
    html`<label><input type="checkbox" .checked=${checked} @change=${(event: Event) => set(inputOf(event).checked)}>${title}</label>`;
  return html`${view.options.filter(({ name }) => !look.beside.includes(name)).map(option)}
    <div class="switches">
      ${checkbox(say.predict, predict, (on) => commands.switchOption({ predict: on ? "" : undefined }))}
      ${checkbox(say.showCode, panels.includes("code"), (on) => commands.switchOption({ panels: withCode(on) }))}
    </div>`;
}

function editor(view: View, look: PuzzleLook): unknown {
  const { settings, say } = view;
  const words = look.words[view.language];
  // Every fault is told under the fields, since that of an option may be in a closed menu.
  const faults = Object.keys(view.faults).map((name) => fault(view, name, `fault-${name}`));
  return [
    textField(view, "input", words.input, settings.spec.input),
    look.beside.map((name) =>
      textField(view, name, words.names[name] ?? name, settings.spec[name] ?? ""),
    ),
    menu(say.examples, examples(view, look)),
    menu(say.options, options(view, look)),
    faults.length ? html`<div class="faults">${faults}</div>` : "",
  ];
}

export function toolbar(view: View): TemplateResult {
  const look = LOOKS.get(view.settings.spec.puzzle);
  return html`<div class="toolbar" part="toolbar"><slot name="before"></slot><div class="editor">${look ? editor(view, look) : ""}</div><slot name="after"></slot></div>`;
}
