import { html, type TemplateResult } from "lit-html";
import type { Step } from "../../api/spec.ts";
import { compact } from "../../messages/language.ts";
import { ems } from "../../puzzles/drawing.ts";
import type { Span } from "../timeline/scale.ts";
import { type Context, hidesOutcome, jump } from "./context.ts";
import { repeatsText } from "./path.ts";

const percent = (share: number): string => `${Math.max(-1, Math.min(share, 2)) * 100}%`;

/** Narrower rounds get no heading of their own. */
const NARROWEST_HEADING = 0.002;
/** As in the style sheet, in fifteenths of the font size. */
const HEADING_SIZE = 12.6;

function describe(
  { view, say }: Context,
  { path, g, h, outcome, index }: Step,
  nodes?: number,
): string {
  const name = path.length
    ? `${path.length > 14 ? "… " : ""}${view.pathName(path.slice(-14))}`
    : say.start;
  return [
    name,
    `g ${g} + h ${h} = ${g + h}`,
    say.outcomes[outcome].slice(0, -1),
    nodes && say.nodes(nodes),
    say.stepOf(index),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A sign under one step. */
function marker(
  context: Context,
  kind: string,
  sign: string,
  title: string,
  index: number,
): unknown {
  const place = context.stage.timeline.scale.place(index + 0.5);
  if (place < 0 || place > 1) return "";
  return html`<b class="marker ${kind}" title=${title} .style=${`left:${percent(place)}`} @click=${jump(context, index)}>${sign}</b>`;
}

/** A round's heading, its share of repeated work, and the node that set its bound. */
function round(context: Context, span: Span, number: number): unknown {
  const { stage, session, player, say } = context;
  const { scale } = stage.timeline;
  const [left, right] = [
    Math.max(0, scale.place(span.start, span)),
    Math.min(1, scale.place(span.start + span.nodes, span)),
  ];
  const future = stage.settings.predict && number > player.scene.step.round;
  if (right - left < NARROWEST_HEADING || future) return "";
  const open = session.survey.stage === "measuring" && number === scale.spans.length - 1;
  const count = stage.settings.predict
    ? ""
    : `${compact(span.nodes, stage.language)}${open ? "+" : ""}`;
  const repeats = repeatsText(context, number);

  const [bound, nodes] = [
    say.bound(span.bound),
    count && say.nodes(span.nodes).replace(/^\S+/, count),
  ];
  // The longest heading that fits whole: a clipped number is a wrong number.
  const headings = [
    [bound, nodes, repeats],
    [bound, nodes],
    [bound, count],
    [`${span.bound}`, count],
    [`${span.bound}`],
  ].map((parts) => parts.filter(Boolean));
  const room = (right - left) * stage.screen.timelineWidth;
  const [name, ...rest] =
    headings.find((parts) => ems(parts.join(" · ")) * HEADING_SIZE + 4 <= room) ?? [];
  const title = [bound, count && say.nodes(span.nodes), repeats].filter(Boolean).join(" · ");
  // Styles are set as properties, which a strict CSP allows.
  return html`<div class="round" title=${title} .style=${`left:${percent(left)};width:${percent(right - left)}`} @click=${jump(context, span.start)}>
      <span><b>${name}</b>${rest.map((part) => ` · ${part}`)}</span>
      <i .style=${`--repeated:${repeats ? percent((session.repeated(number) ?? 0) / span.nodes) : "0%"}`}></i>
    </div>
    ${span.setBy === undefined || room < HEADING_SIZE ? "" : marker(context, "cut", "▲", say.nextBound(span.bound), span.setBy)}`;
}

export function timelinePanel(context: Context): TemplateResult {
  const { stage, player, session, say } = context;
  const { timeline } = stage;
  const { step } = player.scene;
  const scale = timeline.update(session.survey, step.index);
  const hidden = hidesOutcome(player);
  const head = scale.place(step.index + 0.5);
  const played = scale.place(step.index + (hidden ? 0 : 1), scale.spanOf(step.index));
  const pointer = (event: PointerEvent): void => timeline.pointer(event);
  const wheel = { handleEvent: (event: WheelEvent) => timeline.wheel(event), passive: false };
  const { hover } = timeline;
  const answer = session.survey.stage === "complete" ? session.survey.answer : undefined;
  const best =
    answer && !stage.settings.predict
      ? marker(context, "good", "✓", say.outcomes.goal, answer.index)
      : "";
  const here = hidden ? say.stepOf(step.index) : describe(context, step);
  const tipAt = Math.max(0, Math.min(hover?.place ?? head, 1));

  return html`<div class="rounds">${scale.spans.map((span, number) => round(context, span, number))}${best}</div>
    <div class="track" role="slider" tabindex="0" aria-label=${say.timeline} aria-valuemin="0" aria-valuemax=${session.survey.nodes - 1} aria-valuenow=${step.index} aria-valuetext=${stage.playback.playing ? say.play : here}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${() => timeline.leave()} @wheel=${wheel}>
      <canvas></canvas>
      <div class="future" .style=${`left:${percent(Math.max(0, Math.min(played, 1)))}`}></div>
      <div class="head" ?hidden=${head < 0 || head > 1} .style=${`left:${percent(head)}`}></div>
      <div class="tip ${hover ? "shown" : ""}" .style=${`left:${percent(tipAt)};translate:-${percent(tipAt)}`}>${hover ? describe(context, hover.step, hover.nodes) : here}</div>
    </div>`;
}
