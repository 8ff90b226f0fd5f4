import { html, svg, type TemplateResult } from "lit";
import { describeError } from "../../api/error.ts";
import { menu } from "../../menus/menu.ts";
import { between, box, ems, label } from "../../puzzles/drawing.ts";
import { type Editor, type Figure, fOf, tip } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";

const TRACK = 250;
/** Past this many units, g and h are one bar each. */
const MOST_BLOCKS = 16;

/** g and h laid end to end against the bound. */
function gauge(view: SearchView): TemplateResult {
  const { answer, motion, moment, survey, say, hidesOutcome: hidden } = view;
  const node = tip(view.trail);
  const [g, h] = [node.g, answer ? 0 : node.h];
  const f = fOf({ g, h });
  const bound = answer?.cost ?? moment.step.bound;
  // The scale holds still through the search, so a rising bound is seen to move.
  const units = Math.max((survey.rounds.at(-1)?.bound ?? 0) + 2, bound + 2, hidden ? 0 : f);
  const unit = TRACK / units;
  const blocks = (kind: string, from: number, count: number): unknown =>
    units > MOST_BLOCKS || count % 1
      ? box(kind, from * unit, 14, count * unit - 1, 22, 4)
      : Array.from({ length: count }, (_, i) => box(kind, (from + i) * unit, 14, unit - 3, 22, 4));
  const mark =
    (answer ? bound : between(motion?.boundBefore ?? bound, bound, view.progress)) * unit - 1.5;
  const truth = !answer && !hidden && view.truth?.input === moment.input ? view.truth : undefined;
  const sum = svg`<text class="bold end" x="400" y="25" font-size=${Math.min(f > 9 ? 16 : 19, (396 - TRACK) / ems(`g ${g} + h ${h} = ${f}`))}>g ${g} + <tspan class="estimate">h ${view.secret === "h" ? "?" : h}</tspan> = <tspan class=${hidden ? "" : moment.step.outcome}>${hidden ? "?" : f}</tspan></text>`;

  return html`<svg class="gauge" viewBox="-4 0 408 62" role="img" aria-label=${say.list([`g ${g}`, say.bound(bound)])}>
    ${blocks("ink", 0, g)}${hidden ? "" : blocks("hatched", g, h)}
    ${box(answer ? "good" : "cut", mark - 1, 4, 2.5, 38, 1)}
    ${label(`bold ${answer ? "good" : "cut"}`, Math.max(mark, 34), 53, 15, answer ? say.cost(bound) : say.bound(bound))}
    ${answer ? "" : sum}
    ${label("quiet end", 400, 53, 15, truth ? say.truth(truth.distance) : "")}
  </svg>`;
}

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
    marks: !answer && secret !== "h",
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
    html`<p class="aim">${words.aim(view.spec, view.trail, backdrop)}</p><div class="figure">${figure}</div>`,
    note && html`<div class="note">${menu(note.title, note.content, note.kind)}${note.links}</div>`,
    weighting &&
      html`<p class="weighting estimate">${answer ? "" : view.say.aside(`h = ${weighting.h}`, weighting.name)}</p>`,
    settings.panels.includes("gauge") ? gauge(view) : "",
  ];
}
