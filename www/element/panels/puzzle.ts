import { html, type TemplateResult } from "lit-html";
import { between, box, label } from "../../puzzles/drawing.ts";
import { type Editor, tip } from "../../puzzles/view.ts";
import { type Context, hidesOutcome } from "./context.ts";

const TRACK = 250;
/** Past this many units, g and h are one bar each. */
const MOST_BLOCKS = 16;

/** g and h laid end to end against the bound. */
function gauge({ player, session, say }: Context): TemplateResult {
  const { finale, motion, scene } = player;
  const node = tip(player.trail);
  const [g, h] = [node.g, finale ? 0 : node.h];
  const bound = finale?.cost ?? scene.step.bound;
  const hidden = hidesOutcome(player);
  // The scale holds still through the search, so a rising bound is seen to move.
  const units = Math.max(
    (session.survey.rounds.at(-1)?.bound ?? 0) + 2,
    bound + 2,
    hidden ? 0 : g + h,
  );
  const unit = TRACK / units;
  const blocks = (kind: string, from: number, count: number): unknown =>
    units > MOST_BLOCKS
      ? box(kind, from * unit, 14, count * unit - 1, 22, 4)
      : Array.from({ length: count }, (_, i) => box(kind, (from + i) * unit, 14, unit - 3, 22, 4));
  const mark =
    (finale ? bound : between(motion?.boundBefore ?? bound, bound, motion?.progress ?? 1)) * unit -
    1.5;
  const truth = finale || hidden ? undefined : session.truth(scene.input);
  const verdict = hidden ? "" : g + h > bound ? "cut" : scene.step.outcome === "goal" ? "good" : "";

  return html`<svg class="gauge" viewBox="-4 0 408 62" role="img" aria-label="g ${g}, ${say.bound(bound)}">
    ${blocks("ink", 0, g)}${hidden ? "" : blocks("hatched", g, h)}
    ${box(finale ? "good" : "cut", mark - 1, 4, 2.5, 38, 1)}
    ${label(`bold ${finale ? "good" : "cut"}`, Math.max(mark, 34), 53, 15, finale ? say.cost(bound) : say.bound(bound))}
    <text class="bold end" x="400" y="25" font-size=${g + h > 99 ? 14 : g + h > 9 ? 16 : 19} visibility=${finale ? "hidden" : "inherit"}>g ${g} + <tspan class="estimate">h ${player.secret === "h" ? "?" : h}</tspan> = <tspan class=${verdict}>${hidden ? "?" : g + h}</tspan></text>
    ${label("quiet end", 400, 53, 15, truth === undefined ? "" : say.truth(truth))}
  </svg>`;
}

export function puzzlePanel(context: Context): unknown {
  const { stage, player, session, view } = context;
  const { finale, scene } = player;
  const pose = player.motion?.pose;
  const hidden = hidesOutcome(player);
  const input = finale ? finale.trail[finale.shown]?.input : scene.input;
  const editor: Editor | undefined =
    stage.settings.editable && input
      ? {
          move: (move) => stage.moveByHand(input, move),
          replace: (text) => stage.edit({ input: text }),
        }
      : undefined;
  const solved = finale?.shown === finale?.path.length ? "goal" : undefined;
  const goals = finale ? 0 : scene.goals;
  const figure = view.figure({
    trail: pose?.trail ?? player.trail,
    t: pose?.t ?? 1,
    bound: finale?.path.length ?? scene.step.bound,
    outcome: pose || hidden ? undefined : finale ? solved : scene.step.outcome,
    marks: !finale && player.secret !== "h",
    spec: session.spec,
    answers: {
      goals,
      latest: session.latestAnswers(goals),
      best: player.secret === "winner" ? undefined : scene.best,
    },
    language: stage.language,
    editor,
  });
  return [
    html`<div class="figure">${figure}</div>`,
    stage.settings.panels.includes("gauge") ? gauge(context) : "",
  ];
}
