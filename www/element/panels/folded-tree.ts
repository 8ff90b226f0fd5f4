// A large round: only the current path, with each node on it among its siblings.

import { svg } from "lit";
import type { Siblings, TreeNode } from "../../../build/full/core.js";
import { compact } from "../../messages/language.ts";
import { box, label, pressable } from "../../puzzles/drawing.ts";
import type { SearchView } from "../model/view.ts";
import { hasLongMoves, startName } from "./names.ts";
import {
  drawSlot,
  edge,
  GAP,
  jump,
  mostLater,
  type Point,
  type Slot,
  untried,
  visited,
} from "./slots.ts";

/** The core gives siblings for no more rows than this. */
const MOST_ROWS = 6;
const LEAST_PITCH = 76;
const MOST_PITCH = 116;
const CARD_WIDTH = 92;
const CHIP = 28;

const countOf = ({ say, language }: SearchView, nodes: number): string =>
  nodes < 1e4 ? say.nodes(nodes) : compact(nodes, language);

function finished(view: SearchView, node: TreeNode): Slot {
  const slot = visited(view, node, false);
  if (node.outcome !== "expand") return slot;
  const count = countOf(view, node.nodes);
  const own = view.look.caption?.(node, view.moment.step.bound, view.language);
  return {
    ...slot,
    caption: own ?? (node.goals ? `${count} · ${node.goals} ✓` : count),
    captionKind: node.goals ? "good bold" : "quiet",
  };
}

/** One depth of the tree in at most `most` slots. Long runs fold into a range. */
function row(
  view: SearchView,
  depth: number,
  siblings: Siblings | undefined,
  most: number,
): Slot[] {
  const { look, moment, capabilities } = view;
  const { nodes } = moment;
  const [node, parent] = [nodes[depth] as TreeNode, nodes[depth - 1]];
  if (!siblings || !parent) return [visited(view, node, true)];
  const listed = siblings.later.slice(0, mostLater(view, depth));
  const later = listed.slice(
    0,
    Math.max(most - 1 - siblings.earlier.length - (siblings.first ? 1 : 0), 1),
  );
  const room = most - 1 - later.length;
  const folds = siblings.first !== null || siblings.earlier.length > room;
  const earlier = siblings.earlier.slice(
    folds ? Math.max(0, siblings.earlier.length - room + 1) : 0,
  );

  const slots = [...earlier.map((elder) => finished(view, elder)), visited(view, node, true)];
  if (folds) {
    const [first, last] = [
      siblings.first ?? siblings.earlier[0]?.label,
      siblings.earlier.at(-1 - earlier.length)?.label,
    ];
    const folded = (earlier[0] ?? node).index - parent.index - 1;
    const caption = countOf(view, folded);
    const detail = last && last !== first ? `… ${look.moveName(last)}` : "…";
    slots.unshift({
      kind: "fold",
      name: look.moveName(first ?? ""),
      detail,
      go: jump(view, parent.index + 1),
      caption,
      captionKind: "quiet",
    });
  }
  for (const [nth, move] of later.entries()) {
    const goesOn = capabilities.endlessChildren || later.length < listed.length;
    const go = (): void => view.commands.goToUntried(depth - 1, nth);
    slots.push(untried(view, move, goesOn && nth === later.length - 1, go));
  }
  return slots;
}

/** The upper part of a deep path, as a line of moves. If even that is too long, its middle goes. */
function chips(
  view: SearchView,
  nodes: TreeNode[],
  width: number,
  lines: number,
): { shapes: unknown; end: Point } {
  const size = hasLongMoves(view) ? 62 : CHIP;
  const perLine = Math.max(2, Math.floor(width / (size + 3)));
  const dropped = Math.max(0, nodes.length - perLine * lines);
  const shown = nodes.filter((_, i) => i === 0 || i > dropped);
  const left = (width - Math.min(shown.length, perLine) * (size + 3)) / 2;
  const spot = (i: number): Point => [
    left + (i % perLine) * (size + 3),
    2 + Math.floor(i / perLine) * (CHIP + 3),
  ];
  const shapes = shown.map((node, i) => {
    const [x, y] = spot(i);
    const name =
      i === 1 && dropped
        ? "…"
        : node.label
          ? view.look.moveName(node.label)
          : (startName(view) ?? "•");
    const shape = svg`<g class="card on">${box("frame", x, y, size, CHIP - 2)}${label("name", x + size / 2, y + CHIP / 2 - 1, 13, name, size - 4)}</g>`;
    return pressable(
      view.say.list([name, view.say.stepOf(node.index)]),
      jump(view, node.index),
      shape,
      false,
    );
  });
  const [x, y] = spot(shown.length - 1);
  return { shapes, end: [x + size / 2, y + CHIP - 2] };
}

export function foldedTree(view: SearchView): unknown {
  const { moment, survey, capabilities } = view;
  const { nodes, siblings } = moment;
  const [width, height] = view.treeSize;
  // Rows are planned for the deepest path that the round can have, so that they hold still.
  const deepest = Math.ceil(moment.step.bound) + (capabilities.informed ? 1 : 2);
  const planned = Math.max(nodes.length, Math.min(deepest, survey.longestPath), 2);
  const fitting = (room: number): number =>
    Math.max(room < 115 ? 1 : 2, Math.min(Math.floor((room + 10) / LEAST_PITCH), MOST_ROWS));
  const chipLines =
    planned <= fitting(height) ? 0 : planned > width / (CHIP + 3) && height > 320 ? 2 : 1;
  const top = chipLines ? chipLines * (CHIP + 3) + 18 : 2;
  const rows = Math.min(planned, fitting(height - top));
  const cardHeight = (height - top) / rows > 84 ? 54 : 44;
  const pitch = Math.min(MOST_PITCH, (height - top - cardHeight - 18) / Math.max(1, rows - 1));
  const first = Math.max(0, nodes.length - rows);
  const upper = first ? chips(view, nodes.slice(0, first), width, chipLines) : undefined;

  let from = upper?.end;
  const edges: unknown[] = [];
  const cards = nodes.slice(first).map((_, i) => {
    const most = hasLongMoves(view)
      ? Math.max(3, Math.floor(width / (CARD_WIDTH + GAP)))
      : Math.max(3, Math.floor(width / 34));
    const slots = row(view, first + i, siblings[first + i - nodes.length + siblings.length], most);
    const cardWidth = Math.min(
      CARD_WIDTH,
      (width - 2) / (hasLongMoves(view) ? most : slots.length) - GAP,
    );
    const [y, parent] = [top + i * pitch, from];
    return slots.map((slot, at) => {
      const x = width / 2 + (at - (slots.length - 1) / 2) * (cardWidth + GAP);
      const on = slot.onPath ?? false;
      if (on) from = [x, y + cardHeight];
      if (parent) edges.push(edge(parent, [x, y], on));
      return drawSlot(view, slot, [x, y], [cardWidth, cardHeight], on && i === 0);
    });
  });
  return [edges, upper?.shapes, cards];
}
