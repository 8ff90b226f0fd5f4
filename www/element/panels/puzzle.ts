import { html } from "lit";
import { describeError } from "../../api/error.ts";
import type { Editor, Figure } from "../../puzzles/look.ts";
import { menu } from "../../shared/menu.ts";
import type { SearchView } from "../model/view.ts";
import { gauge } from "./gauge.ts";

export function puzzlePanel(view: SearchView): unknown {
  const { answer, backdrop, look, moment, commands, secret, settings, weighting, words } = view;
  const pose = view.motion?.pose(view.progress);
  const input = answer ? answer.trail[answer.move]?.input : moment.input;
  const editor: Editor | undefined =
    (settings.editable || settings.movable) && input
      ? {
          move: (move) => commands.moveByHand(input, move),
          replace: settings.editable ? commands.changeByHand : undefined,
        }
      : undefined;
  const edit: Figure<unknown>["edit"] = (fields, isCosmetic) => {
    // An input that is still being mended must not be written over.
    if (view.faults.input && "input" in fields)
      return describeError(view.faults.input, view.say.faults);
    commands.edit(fields);
    if (isCosmetic) commands.goTo(moment.step.index);
    return undefined;
  };
  const solved = answer?.move === answer?.path.length ? "goal" : undefined;
  const props = {
    trail: pose?.trail ?? view.trail,
    t: pose?.t ?? 1,
    outcome: pose || view.hidesOutcome ? undefined : answer ? solved : moment.step.outcome,
    marks: !answer && secret !== "h" && view.spec.heuristic !== "own",
    moment: answer ? undefined : moment,
    namesBest: secret !== "winner",
    spec: view.spec,
    backdrop,
    language: view.language,
    editor,
    edit: settings.editable ? edit : undefined,
  } satisfies Figure<unknown>;
  const [figure, note] = [look.figure(props), look.note?.(props)];
  return [
    html`<p class="aim" part="aim">${words.aim(view.spec, view.trail, backdrop)}</p><div class="figure">${figure}</div>`,
    note && html`<div class="note">${menu(note.title, note.content, note.kind)}${note.links}</div>`,
    weighting &&
      html`<p class="weighting estimate">${answer ? "" : view.say.aside(`h = ${weighting.h}`, weighting.name)}</p>`,
    settings.panels.includes("gauge") ? gauge(view) : "",
  ];
}
