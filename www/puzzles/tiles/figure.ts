import { html, svg, type TemplateResult } from "lit";
import type { TilesState } from "../../../build/full/core.js";
import { between, box, label, pressable } from "../drawing.ts";
import { type Figure, tip } from "../look.ts";
import { words } from "./words.ts";

const SIZE = 300;

/** A move by how far the blank goes across and down. */
const MOVES: Record<string, string> = { "0,-1": "U", "-1,0": "L", "1,0": "R", "0,1": "D" };

export function figure({
  trail,
  t,
  marks,
  backdrop: goal,
  language,
  editor,
}: Figure<TilesState, TilesState>): TemplateResult {
  const { cells, shares, conflicts } = tip(trail).state;
  const before = trail[trail.length - 2]?.state.cells ?? cells;
  const side = Math.sqrt(cells.length);
  const pitch = SIZE / side;
  const spot = (cell: number): [number, number] => [cell % side, Math.floor(cell / side)];
  const [blankX, blankY] = spot(cells.indexOf(0));
  const say = words[language];

  const draw = (tile: number): TemplateResult => {
    const cell = cells.indexOf(tile);
    const [[x, y], [fromX, fromY]] = [spot(cell), spot(before.indexOf(tile))];
    const move = MOVES[`${x - blankX},${y - blankY}`];
    const share = marks && t === 1 ? shares[cell] : 0;
    const kind = `${x === fromX && y === fromY ? "digit1" : "digit2"}${share ? " counted" : ""}`;
    const shape = svg`<g transform="translate(${between(fromX, x, t) * pitch} ${between(fromY, y, t) * pitch})">${box(kind, 4, 4, pitch - 8, pitch - 8, 10)}${label("on-tile", pitch / 2, pitch / 2 + 5, pitch / 2.8, tile)}${share ? [box("share", pitch - 39, 7, 32, 22, 11), label("on-ink", pitch - 23, 18, 16, `+${share}`, 29)] : ""}</g>`;
    return pressable(say.slide(tile), editor && move ? () => editor.move(move) : undefined, shape);
  };

  const note = marks && t === 1 && conflicts ? say.conflicts(conflicts) : "";
  const tiles = Array.from({ length: cells.length - 1 }, (_, at) => draw(at + 1));
  const target = svg`<g class="goal-board" transform="translate(${SIZE + 24} ${SIZE / 2 - 50})">${label("quiet", 50, -18, 17, say.names.goal ?? "")}${box("tray", -3, -3, 106, 106)}${thumbnail(goal)}</g>`;
  return html`<svg viewBox="-10 -10 442 340" role=${editor ? "group" : "img"} aria-label=${say.describe(trail) + say.goal(goal.cells)}>${box("tray", -6, -6, SIZE + 12, SIZE + 12, 15)}${tiles}${target}${label("estimate", SIZE / 2, SIZE + 19, 15, note)}</svg>`;
}

function roundedSquare([x, y]: [number, number], pitch: number): string {
  const side = pitch - 10;
  return `M${x + 5} ${y + 1}h${side}q4 0 4 4v${side}q0 4-4 4h${-side}q-4 0-4-4v${-side}q0-4 4-4`;
}

export function thumbnail({ cells, shares }: TilesState): TemplateResult {
  const side = Math.sqrt(cells.length);
  const pitch = 100 / side;
  const corner = (cell: number): [number, number] => [
    (cell % side) * pitch,
    Math.floor(cell / side) * pitch,
  ];
  const size = pitch * (side > 3 ? 0.62 : 0.7);
  // One shape and one text for each colour, since a tree may hold hundreds of tiles.
  const group = (isHome: boolean): TemplateResult => {
    const own = [...cells.keys()].filter((cell) => cells[cell] && !shares[cell] === isHome);
    const digits = own.flatMap((cell) => {
      const [[x, y], text] = [corner(cell), [...String(cells[cell])]];
      return text.map((_, i) => [
        x + pitch / 2 + (i - (text.length - 1) / 2) * size * 0.6,
        y + pitch / 2,
      ]);
    });
    return svg`<path class=${isHome ? "digit1" : "tray"} d=${own.map((cell) => roundedSquare(corner(cell), pitch)).join("")}/><text class=${isHome ? "on-tile" : ""} font-size=${size} x=${digits.map(([x]) => x).join(" ")} y=${digits.map(([, y]) => y).join(" ")}>${own.map((cell) => cells[cell]).join("")}</text>`;
  };
  return svg`${group(true)}${group(false)}`;
}
