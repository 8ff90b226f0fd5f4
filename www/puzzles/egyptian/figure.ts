import { html, svg, type TemplateResult } from "lit";
import type { EgyptianState } from "../../../build/full/core.js";

import { box, label, shortened } from "../drawing.ts";
import { type Figure, tip } from "../look.ts";
import { powerOfTen, remainderSize, remainderText, sum, unit } from "./text.ts";
import { words } from "./words.ts";

type Props = Figure<EgyptianState>;

const WIDTH = 400;
const BAR = 42;
const MOST_TERMS = 7;

function equation({ trail, bound, outcome }: Props): TemplateResult {
  const { numerator = "", denominator = "" } = trail[0]?.state.remainder ?? {};
  const last = outcome === "cutoff" ? "cut" : "";
  const terms = trail
    .slice(1)
    .map((node) => [node === tip(trail) ? last : "", "1", shortened(node.label)]);
  for (let i = terms.length; i < bound; i++) terms.push(["quiet", "1", "?"]);
  // A long sum keeps the terms around the current one.
  const from = Math.max(0, Math.min(trail.length - 5, terms.length - MOST_TERMS));
  const shown = terms.slice(from, from + MOST_TERMS);
  if (from > 0) shown[0] = ["quiet", "…"];
  if (from + MOST_TERMS < terms.length) shown[MOST_TERMS - 1] = ["quiet", "…"];

  let x = -28;
  const parts = [["", numerator, denominator], ...shown].map(([kind, top = "", bottom = ""], i) => {
    const width = Math.max(28, bottom.length * 12 + 4);
    const middle = x + 28 + width / 2;
    const sign = i ? label("", x + 14, 0, 18, i === 1 ? "=" : "+") : "";
    x += width + 28;
    if (!bottom) return [sign, label("quiet", middle, 0, 18, top)];
    const bold = `bold ${outcome === "goal" ? "good" : kind}`;
    return [
      sign,
      label(bold, middle, -13, 19, top),
      box(bold, middle - width / 2, -0.8, width, 1.6, 0),
      label(bold, middle, 14, 19, bottom),
    ];
  });
  const scale = Math.min(1, WIDTH / x);
  return svg`<g transform="translate(${(WIDTH - x * scale) / 2} 28) scale(${scale})">${parts}</g>`;
}

/** How much of what was left the term at `depth` fills. */
function shareAt({ trail }: Props, depth: number): number {
  const [before, node] = [trail[depth - 1], trail[depth]];
  return before && node ? Math.min(1, 1 / (Number(node.label) * remainderSize(before.state))) : 0;
}

/** What the terms to come could cover at most, and the gap that they must leave. */
function prospects(props: Props, y: number, width: number): unknown {
  const { trail, bound, outcome, language } = props;
  const [node, say] = [tip(trail), words[language]];
  const terms = outcome === "cutoff" ? bound - node.g : node.h;
  const leavesGap = outcome === "cutoff" && props.moment?.cutReason === "tooSmall";
  const end = Math.min((terms + 1) * width, WIDTH - (leavesGap ? 7 : 0));
  const blocks = Array.from({ length: terms }, (_, i) => {
    const [x, size] = [(i + 1) * width, Math.min(width, end - (i + 1) * width)];
    const text =
      size > 70
        ? label("bold halo", x + size / 2, y + BAR / 2, 13.5, say.under(unit(node.label)), size - 6)
        : "";
    return [box("hatched", x + 1, y + 2, size - 3, BAR - 4, 4), text];
  });
  const gap = leavesGap ? box("cut", end, y + 2, WIDTH - end - 2, BAR - 4, 4) : "";
  const note = outcome === "cutoff" ? (leavesGap ? say.gap : say.noFit) : "";
  return [blocks, gap, label("cut bold end", WIDTH, y + BAR + 12, 14.5, note)];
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
      72,
      14.5,
      say.toFill(first ? remainderText(first) : "", upper - 1),
      WIDTH,
    ),
    bar(props, upper, 83),
  ];
  if (!first || !second || trail.length < 3) return parts;
  const times = remainderSize(first) / remainderSize(second);
  const zoom = times < 1e4 ? `${Number(times.toPrecision(2))}` : powerOfTen(times);
  const funnel = svg`<path class="tray" d="M${Math.min(shareAt(props, upper) * WIDTH, WIDTH - 2)} 126H${WIDTH}V169H0Z"/>`;
  return [
    parts,
    funnel,
    label("quiet end", WIDTH - 6, 157, 14.5, say.enlarged(remainderText(second), zoom), WIDTH - 12),
    bar(props, upper + 1, 170),
  ];
}

function found({ moment, namesBest, language }: Props): unknown {
  if (!moment?.standings) return "";
  const [say, { best, lead, latest }] = [words[language], moment.standings];
  const isBest = (path: string[]): boolean => namesBest && `${path}` === `${best}`;
  // The best is always listed, since a question may be about it.
  const rows = latest.some((path) => `${path}` === `${best}`)
    ? latest
    : [best, ...latest.slice(-2)];
  const reason = lead && namesBest ? say.bestBy(lead) : "";
  const lines = rows.map((path, i) =>
    label(
      isBest(path) ? "good bold begin" : "quiet begin",
      0,
      271 + i * 20,
      15,
      `${sum(path)}${isBest(path) ? " ✓" : ""}`,
      WIDTH,
    ),
  );
  return [
    label("quiet begin", 0, 250, 14.5, say.found(moment.goals), 150),
    label("good end", WIDTH, 250, 14.5, reason, 245),
    lines,
  ];
}

export const figure = (props: Props): TemplateResult =>
  html`<svg viewBox="-4 -2 408 324" role="img" aria-label=${words[props.language].describe(props.trail)}>${equation(props)}${bars(props)}${found(props)}</svg>`;
