import { html, svg, type TemplateResult } from "lit";
import type { RotationState } from "../../../build/full/core.js";
import { box, label, pressable } from "../drawing.ts";
import { type Figure, tip } from "../look.ts";
import { words } from "./words.ts";

const PITCH = 43;

/** Each cell's column and row, counted from the middle of the cross. */
const SPOTS: [number, number][] = [];
for (let row = -3; row <= 3; row++) {
  for (let column = -3; column <= 3; column++) {
    if (Math.abs(row) === 1 || Math.abs(column) === 1) SPOTS.push([column, row]);
  }
}

/** Each arrow's letter, column and row. A line slides toward its arrow. */
const ARROWS: [string, number, number][] = [
  ["A", -1, -4],
  ["B", 1, -4],
  ["C", 4, -1],
  ["D", 4, 1],
  ["E", 1, 4],
  ["F", -1, 4],
  ["G", -4, 1],
  ["H", -4, -1],
];

const outward = (n: number): number => Math.trunc(n / 4);

/** Where a tile is, and how large, when the line of `pulled` has slid by `t`. */
function place([x, y]: [number, number], pulled: string, t: number): [number, number, number] {
  const [, column = 0, row = 0] = ARROWS.find(([letter]) => letter === pulled) ?? [];
  const [dx, dy] = [outward(column), outward(row)];
  if (!pulled || (dx ? y !== row : x !== column)) return [x, y, 1];
  if (x * dx + y * dy < 3) return [x + dx * t, y + dy * t, 1];
  // The head tile travels round the outside, to the tail.
  const swing = Math.sin(Math.PI * t);
  const [along, aside] = [3 * Math.cos(Math.PI * t), 1 + 1.3 * Math.sqrt(swing)];
  return dx
    ? [dx * along, row * aside, 1 - swing / 4]
    : [column * aside, dy * along, 1 - swing / 4];
}

export function figure({
  trail,
  t,
  outcome,
  marks,
  spec,
  language,
  editor,
}: Figure<RotationState>): TemplateResult {
  const node = tip(trail);
  const moving = t < 1 && trail.length > 1;
  const { cells, missing } = (moving ? trail[trail.length - 2] : node)?.state ?? node.state;
  const ringed = marks && !moving && spec.heuristic === "textbook";
  const solved = outcome === "goal";
  const say = words[language];

  const tiles = SPOTS.map((spot, cell) => {
    const [x, y, size] = place(spot, moving ? node.label : "", t);
    const digit = cells[cell] ?? 1;
    const change =
      editor?.replace &&
      (() => editor.replace?.(Object.assign([...cells], { [cell]: (digit % 3) + 1 }).join("")));
    const ring = ringed && missing.includes(cell) ? " counted" : "";
    const tile = svg`<g transform="translate(${x * PITCH} ${y * PITCH}) scale(${size})">${box(`digit${digit}${ring}`, -19, -19, 38, 38)}${ring && box("inner-ring", -16.5, -16.5, 33, 33, 4.5)}${label("on-tile", 0, 0, 19, digit)}</g>`;
    // The arrows and the text field serve the keyboard, without 24 more stops.
    return { size, shape: pressable(say.change(cell + 1, digit), change, tile, false) };
  });

  const arrows = ARROWS.map(([letter, column, row]) => {
    const turn = outward(column) * 90 || (row > 0 ? 180 : 0);
    const shape = svg`<g class="arrow ${letter === node.label ? "on" : ""}" transform="translate(${column * PITCH} ${row * PITCH})"><path d="M-14 15V-4L0-17 14-4V15Z" transform="rotate(${turn})"/>${label("", 0, 0, 14, letter)}</g>`;
    return pressable(say.pull(letter), editor && (() => editor.move(letter)), shape);
  });

  const inFront = tiles.sort((a, b) => b.size - a.size).map(({ shape }) => shape);
  return html`<svg viewBox="-194 -194 388 388" role=${editor ? "group" : "img"} aria-label=${say.describe(trail) + (solved ? ` ${say.solved}` : "")}>${box(solved ? "centre solved" : "centre", -68, -68, 136, 136, 11)}${label("good bold", 0, 0, 28, solved ? "✓" : "")}${label("good bold", 124, 124, 21, solved ? say.solved : "", 120)}${arrows}${inFront}</svg>`;
}

export function thumbnail({ cells }: RotationState): TemplateResult {
  const squares = (digit: number): string =>
    SPOTS.map(([x, y], cell) =>
      cells[cell] === digit ? `M${44 + x * 14} ${44 + y * 14}h12v12h-12z` : "",
    ).join("");
  return svg`${[1, 2, 3].map((digit) => svg`<path class="digit${digit}" d=${squares(digit)}/>`)}`;
}
