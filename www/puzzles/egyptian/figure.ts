import { html, svg, type TemplateResult } from "lit";
import type { EgyptianState } from "../../../build/full/core.js";

import { box, label, shortened } from "../drawing.ts";
import { type Figure, type Trail, type TrailNode, tip } from "../look.ts";
import { powerOfTen, remainderSize, remainderText, short, sum, unit } from "./text.ts";
import { words } from "./words.ts";

type Props = Figure<EgyptianState>;

const WIDTH = 400;
const BAR = 34;
/** Where the two bars and the answers begin. */
const [UPPER, LOWER, FOUND] = [78, 146, 214];
const SIGN = 28;
const NOTE = 16;
/** A wider equation would be too small to read, and leaves out its first terms. */
const WIDEST = 1.4 * WIDTH;

/** A fraction's classes, numerator and denominator. One with no denominator stands for what is left out. */
type Written = [kind: string, top: string, bottom?: string];

const written = (kind: string, { remainder }: EgyptianState): Written =>
  remainder
    ? [kind, shortened(remainder.numerator), shortened(remainder.denominator)]
    : [kind, "…"];

const widthOf = ([, top, bottom = ""]: Written): number =>
  Math.max(28, Math.max(top.length, bottom.length) * 13 + 4);

/** The start, as the terms so far and what is left. So it holds at every step. */
function equation({ trail, outcome, language }: Props): TemplateResult {
  const [start, ...taken] = trail as [TrailNode<EgyptianState>, ...Trail<EgyptianState>];
  const node = tip(trail);
  const terms = taken.map(
    (term): Written => [
      term === node && outcome === "cutoff" ? "cut" : "",
      "1",
      shortened(term.label),
    ],
  );
  if (taken.length && node.h) terms.push(written("estimate", node.state));
  const total = (): number => terms.reduce((sum, term) => sum + SIGN + widthOf(term), 0);
  while (total() > WIDEST && terms.length > 3) terms.splice(0, 2, ["quiet", "…"]);

  let x = -SIGN;
  const parts = [written("", start.state), ...terms].map((part, i) => {
    const [[kind, top, bottom], width] = [part, widthOf(part)];
    const [sign, left] = [i ? label("", x + SIGN / 2, 0, 18, i === 1 ? "=" : "+") : "", x + SIGN];
    const [middle, bold] = [left + width / 2, `bold ${outcome === "goal" ? "good" : kind}`];
    x = left + width;
    const rest = kind === "estimate" && [
      box("centre", left - 4, -26, width + 8, 53),
      label("estimate", middle, 37, NOTE, words[language].rest),
    ];
    const fraction = bottom
      ? [
          label(bold, middle, -13, 19, top),
          box(bold, left, -0.8, width, 1.6, 0),
          label(bold, middle, 14, 19, bottom),
        ]
      : label("quiet", middle, 0, 18, top);
    return [sign, rest || "", fraction];
  });
  const scale = Math.min(1, (WIDTH - 8) / x);
  return svg`<g class="equation" transform="translate(${(WIDTH - x * scale) / 2} 14) scale(${scale})">${parts}</g>`;
}

/** How much of what was left the term at `depth` fills. */
function shareAt({ trail }: Props, depth: number): number {
  const [before, node] = [trail[depth - 1], trail[depth]];
  return before && node ? Math.min(1, 1 / (Number(node.label) * remainderSize(before.state))) : 0;
}

/** What the terms to come could cover at most, and the gap that they must leave. */
function prospects(props: Props, y: number, width: number): unknown {
  const { trail, moment, language } = props;
  const [node, say] = [tip(trail), words[language]];
  const { cutReason, standings } = moment ?? {};
  const terms = moment && cutReason ? moment.step.bound - node.g : node.h;
  const leavesGap = cutReason === "tooSmall";
  const end = Math.min((terms + 1) * width, WIDTH - (leavesGap ? 7 : 0));
  const blocks = Array.from({ length: terms }, (_, i) => {
    const [x, size] = [(i + 1) * width, Math.min(width, end - (i + 1) * width)];
    const text =
      size > 70
        ? label(
            "bold halo",
            x + size / 2,
            y + BAR / 2,
            NOTE,
            say.under(unit(node.label)),
            size - 14,
          )
        : "";
    return [box("hatched", x + 1, y + 2, size - 3, BAR - 4, 4), text];
  });
  const gap = leavesGap ? box("cut", end, y + 2, WIDTH - end - 2, BAR - 4, 4) : "";
  const cap = cutReason === "pastCap" ? short(standings?.best.at(-1) ?? "") : undefined;
  const note = leavesGap ? say.gap : cutReason ? say.noFit(cap) : "";
  return [blocks, gap, label("cut bold end", WIDTH, y + BAR + 12, NOTE, note)];
}

function bar(props: Props, depth: number, y: number): unknown {
  const node = props.trail[depth];
  const outline = box("outline", 0, y, WIDTH, BAR);
  if (!node?.label) return outline;
  const current = node === tip(props.trail);
  const width = shareAt(props, depth) * WIDTH * (current ? props.t : 1);
  const kind = current && props.outcome === "goal" ? "good" : `digit${((depth - 1) % 3) + 1}`;
  const text =
    width > 24
      ? label(
          kind === "good" ? "on-ink" : "on-tile",
          width / 2,
          y + BAR / 2,
          16,
          unit(node.label),
          width - 6,
        )
      : "";
  return [
    outline,
    box(kind, 2, y + 2, Math.max(width - 4, 2), BAR - 4, 5),
    text,
    current && props.marks && props.outcome ? prospects(props, y, width) : "",
  ];
}

/** The last two terms, each in a bar that stands for what was left before it. */
function bars(props: Props): unknown {
  const { trail, language } = props;
  const say = words[language];
  const upper = Math.max(1, trail.length - 2);
  const [first, second] = [trail[upper - 1]?.state, trail[upper]?.state];
  const parts = [
    label(
      "quiet begin",
      0,
      UPPER - 11,
      NOTE,
      say.toFill(first ? remainderText(first) : "", upper - 1),
      WIDTH,
    ),
    bar(props, upper, UPPER),
  ];
  if (!first || !second || trail.length < 3) return parts;
  const times = remainderSize(first) / remainderSize(second);
  const zoom = times < 1e4 ? `${Number(times.toPrecision(2))}` : powerOfTen(times);
  const funnel = svg`<path class="tray" d="M${Math.min(shareAt(props, upper) * WIDTH, WIDTH - 2)} ${UPPER + BAR + 1}H${WIDTH}V${LOWER - 1}H0Z"/>`;
  return [
    parts,
    funnel,
    label(
      "quiet end",
      WIDTH - 6,
      LOWER - 11,
      NOTE,
      say.enlarged(remainderText(second), zoom),
      WIDTH - 12,
    ),
    bar(props, upper + 1, LOWER),
  ];
}

function found({ moment, namesBest, language }: Props): unknown {
  if (!moment?.standings) return "";
  const [say, { best, lead, listed }] = [words[language], moment.standings];
  const isBest = (path: string[]): boolean => namesBest && `${path}` === `${best}`;
  const reason = lead && namesBest ? say.bestBy(lead) : "";
  const lines = listed.map((path, i) =>
    label(
      isBest(path) ? "good bold begin" : "quiet begin",
      0,
      FOUND + 20 * (i + 1),
      NOTE,
      `${sum(path)}${isBest(path) ? " ✓" : ""}`,
      WIDTH,
    ),
  );
  return [
    label("quiet begin", 0, FOUND, NOTE, say.found(moment.goals, listed.length), 150),
    label("good end", WIDTH, FOUND, NOTE, reason, 245),
    lines,
  ];
}

export const figure = (props: Props): TemplateResult =>
  html`<svg viewBox="-4 -14 408 300" role="img" aria-label=${words[props.language].describe(props.trail)}>${equation(props)}${bars(props)}${found(props)}</svg>`;
