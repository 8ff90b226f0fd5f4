import { html, type TemplateResult } from "lit";
import { type Listing, type Program, tip } from "../../puzzles/look.ts";
import { copyButton } from "../../shared/copy.ts";
import type { SearchView } from "../model/view.ts";
import { pseudocode } from "./pseudocode.ts";

/** In a program's source, this ends each line that is shown. A name may follow it. */
const SHOWN = / *\/\/@ ?(\w*)$/gm;

/** The part of a program that is the search, as it stands at this step. */
function excerpt(view: SearchView, program: Program): Listing & { note: string } {
  const { say, spec, moment, capabilities, hidesOutcome } = view;
  const fits = Object.entries(program.options).every(([name, value]) => spec[name] === value);
  const { lit, values } = fits
    ? program.at(moment, hidesOutcome || view.secret === "winner")
    : { lit: [], values: {} };
  const lines = program.source.split("\n").flatMap((line): Listing["lines"] => {
    const [text = "", name] = line.split(SHOWN);
    return name === undefined ? [] : [[text, lit.includes(name)]];
  });
  const hasOtherH =
    !capabilities.hasNames && (spec.heuristic !== "textbook" || capabilities.weighted);
  const note = say.join(say.maxd[program.maxd], hasOtherH ? say.otherH : "");
  return { lines, values, note: fits ? note : say.otherOptions };
}

export function codePanel(view: SearchView): TemplateResult {
  const { answer, say, settings, commands, moment } = view;
  const program = moment.lists ? undefined : view.look.program?.(tip(view.trail).state);
  const inCpp = settings.code === "cpp" && program && excerpt(view, program);
  const { lines, values } = inCpp || pseudocode(view);
  // While an answer plays the search is not running, and only the cost so far has a value.
  const shown = answer ? (inCpp ? {} : { g: tip(view.trail).g }) : values;
  const tab = (title: string, code?: string): TemplateResult =>
    html`<button aria-pressed=${!code === !inCpp} @click=${() => commands.configure({ code })}>${title}</button>`;
  const copy =
    inCpp &&
    copyButton(say.copyFor(program.judge), say.copied, () => program.source.replace(SHOWN, ""));
  return html`<header>${program ? [tab(say.code), tab("C++", "cpp")] : html`<strong>${say.code}</strong>`}${copy || ""}</header>
    <pre role="group" aria-label=${inCpp ? "C++" : say.code}>${lines.map(([text, isLit]) => (isLit && !answer ? html`<mark>${text}</mark>` : html`<span>${text}</span>`))}</pre>
    <p>${Object.entries(shown).map(([name, value]) => html`<span>${name} <b>${value}</b></span>`)}</p>
    ${inCpp ? html`<small class="quiet">${inCpp.note}</small>` : ""}`;
}
