// The current path as a tree: each node on it among its siblings.

import { html, svg, type TemplateResult } from "lit";
import type { Siblings, TreeNode } from "../../../build/full/core.js";
import { compact } from "../../messages/language.ts";
import { box, label, pressable } from "../../puzzles/drawing.ts";
import type { SearchView } from "../model/view.ts";
import { type Card, card, secondLine } from "./card.ts";

/** The core gives siblings for no more rows than this. */
const MOST_ROWS = 6;
const LEAST_PITCH = 76;
const MOST_PITCH = 116;
const CARD_WIDTH = 92;
const GAP = 6;
const CHIP = 28;

interface Slot extends Card {
  go: () => void;
  caption?: string | undefined;
  captionKind?: string;
}

const countOf = ({ say, language }: SearchView, nodes: number): string =>
  nodes < 1e4 ? say.nodes(nodes) : compact(nodes, language);

const jump = (view: SearchView, step: number) => (): void => view.commands.goTo(step);

function finished(view: SearchView, node: TreeNode): Slot {
  const [{ look }, cut] = [view, node.outcome === "cutoff"];
  const count = countOf(view, node.nodes);
  const caption =
    look.caption?.(node, view.language) ?? (node.goals ? `${count} · ${node.goals} ✓` : count);
  return {
    kind: cut ? "cutoff" : "",
    name: look.moveName(node.label),
    node,
    go: jump(view, node.index),
    caption: cut ? "✕" : caption,
    captionKind: cut ? "cut" : node.goals ? "good bold" : "quiet",
  };
}

function onPath(view: SearchView, node: TreeNode): Slot {
  const { look, say, moment } = view;
  const { step } = moment;
  const current = node.index === step.index;
  const outcome = current && !view.hidesOutcome ? step.outcome : "";
  return {
    kind: `on ${outcome}`,
    name: node.label ? look.moveName(node.label) : say.start,
    node,
    detail: current && !outcome && !look.detail ? "f ?" : undefined,
    go: jump(view, node.index),
    caption: outcome === "cutoff" ? "✕" : outcome === "goal" && !look.detail ? "✓" : undefined,
    captionKind: outcome === "goal" ? "good bold" : "cut",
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
  const { nodes, step } = moment;
  const [node, parent] = [nodes[depth] as TreeNode, nodes[depth - 1]];
  if (!siblings || !parent) return [onPath(view, node)];
  // An endless list goes on just when the node before fits, which may be the question.
  const untried =
    capabilities.endlessChildren && view.hidesOutcome && node.index === step.index
      ? []
      : siblings.later;
  const later = untried.slice(
    0,
    Math.max(most - 1 - siblings.earlier.length - (siblings.first ? 1 : 0), 1),
  );
  const room = most - 1 - later.length;
  const folds = siblings.first !== null || siblings.earlier.length > room;
  const earlier = siblings.earlier.slice(
    folds ? Math.max(0, siblings.earlier.length - room + 1) : 0,
  );

  const slots = [...earlier.map((elder) => finished(view, elder)), onPath(view, node)];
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
    const goesOn = capabilities.endlessChildren || later.length < untried.length;
    const more = goesOn && nth === later.length - 1;
    const go = (): void => view.commands.goToUntried(depth - 1, nth);
    slots.push({ kind: "later", name: look.moveName(move) + (more ? " …" : ""), go });
  }
  return slots;
}

/** The upper part of a deep path, as a line of moves. If even that is too long, its middle goes. */
function chips(
  view: SearchView,
  nodes: TreeNode[],
  width: number,
  lines: number,
): { shapes: unknown; end: [number, number] } {
  const size = view.look.hasLongMoves ? 62 : CHIP;
  const perLine = Math.max(2, Math.floor(width / (size + 3)));
  const dropped = Math.max(0, nodes.length - perLine * lines);
  const shown = nodes.filter((_, i) => i === 0 || i > dropped);
  const left = (width - Math.min(shown.length, perLine) * (size + 3)) / 2;
  const spot = (i: number): [number, number] => [
    left + (i % perLine) * (size + 3),
    2 + Math.floor(i / perLine) * (CHIP + 3),
  ];
  const shapes = shown.map((node, i) => {
    const [x, y] = spot(i);
    const name = i === 1 && dropped ? "…" : node.label ? view.look.moveName(node.label) : "•";
    const shape = svg`<g class="card on">${box("frame", x, y, size, CHIP - 2)}${label("name", x + size / 2, y + CHIP / 2 - 1, 13, name, size - 4)}</g>`;
    return pressable(
      `${name}, ${view.say.stepOf(node.index)}`,
      jump(view, node.index),
      shape,
      false,
    );
  });
  const [x, y] = spot(shown.length - 1);
  return { shapes, end: [x + size / 2, y + CHIP - 2] };
}

export function tree(view: SearchView): TemplateResult {
  const { moment, survey, capabilities, look, say } = view;
  const { nodes, siblings } = moment;
  const [width, height] = view.treeSize;
  // Rows are planned for the deepest path that the round can have, so that they hold still.
  const deepest = moment.step.bound + (capabilities.informed ? 1 : 2);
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
  const cards = nodes.slice(first).map((node, i) => {
    const most = look.hasLongMoves
      ? Math.max(3, Math.floor(width / (CARD_WIDTH + GAP)))
      : Math.max(3, Math.floor(width / 34));
    const slots = row(view, first + i, siblings[first + i - nodes.length + siblings.length], most);
    const cardWidth = Math.min(
      CARD_WIDTH,
      (width - 2) / (look.hasLongMoves ? most : slots.length) - GAP,
    );
    const [left, y, parent] = [
      (width - slots.length * (cardWidth + GAP) + GAP) / 2,
      top + i * pitch,
      from,
    ];
    return slots.map((slot, at) => {
      const x = left + at * (cardWidth + GAP);
      const [middle, on] = [x + cardWidth / 2, slot.node === node];
      if (on) from = [middle, y + cardHeight];
      if (parent) {
        const bend = (parent[1] + y) / 2;
        edges.push(
          svg`<path class="edge ${on ? "on" : ""}" d="M${parent}C${parent[0]} ${bend + 4} ${middle} ${bend - 2} ${middle} ${y}"/>`,
        );
      }
      const caption =
        cardWidth < 56 && (slot.caption?.length ?? 0) > 6
          ? slot.caption?.split(" ")[0]
          : slot.caption;
      const shape = svg`<g transform="translate(${x} ${y})">${card(view, slot, cardWidth, cardHeight)}${caption ? label(`halo ${slot.captionKind}`, cardWidth / 2, cardHeight + 9, 11.5, caption, cardWidth + GAP) : ""}</g>`;
      return pressable(
        [slot.name, secondLine(view, slot), slot.caption].filter(Boolean).join(", "),
        slot.go,
        shape,
        on && i === 0,
      );
    });
  });
  return html`<svg viewBox="0 0 ${width} ${height}" role="group" aria-label=${say.path}>${edges}${upper?.shapes}${cards}</svg>`;
}
