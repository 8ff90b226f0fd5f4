// The current path as a tree: each node on it among its siblings.

import { html, svg, type TemplateResult } from "lit-html";
import type { SceneNode, Siblings } from "../../../build/full/core.js";
import { compact } from "../../messages/language.ts";
import { box, label, pressable } from "../../puzzles/drawing.ts";
import { SIBLING_ROWS } from "../player.ts";
import { type Card, card, secondLine } from "./card.ts";
import { type Context, hidesOutcome, jump } from "./context.ts";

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

const countOf = ({ say, stage }: Context, nodes: number): string =>
  nodes < 1e4 ? say.nodes(nodes) : compact(nodes, stage.language);

function finished(context: Context, node: SceneNode): Slot {
  const { view, stage, player } = context;
  const cut = node.g + node.h > player.scene.step.bound;
  const count = countOf(context, node.nodes);
  const caption =
    view.caption?.(node, stage.language) ?? (node.goals ? `${count} · ${node.goals} ✓` : count);
  return {
    kind: cut ? "cutoff" : "",
    name: view.moveName(node.label),
    node,
    go: jump(context, node.index),
    caption: cut ? "✕" : caption,
    captionKind: cut ? "cut" : node.goals ? "good bold" : "quiet",
  };
}

function onPath(context: Context, node: SceneNode): Slot {
  const { view, say, player } = context;
  const { step } = player.scene;
  const current = node.index === step.index;
  const outcome = current && !hidesOutcome(player) ? step.outcome : "";
  return {
    kind: `on ${outcome}`,
    name: node.label ? view.moveName(node.label) : say.start,
    node,
    detail: current && !outcome && !view.detail ? "f ?" : undefined,
    go: jump(context, node.index),
    caption: outcome === "cutoff" ? "✕" : outcome === "goal" && !view.detail ? "✓" : undefined,
    captionKind: outcome === "goal" ? "good bold" : "cut",
  };
}

/** One depth of the tree in at most `most` slots. Long runs fold into a range. */
function row(
  context: Context,
  depth: number,
  siblings: Siblings | undefined,
  most: number,
): Slot[] {
  const { view, player, session } = context;
  const { nodes, step } = player.scene;
  const [node, parent] = [nodes[depth] as SceneNode, nodes[depth - 1]];
  if (!siblings || !parent) return [onPath(context, node)];
  // An endless list goes on just when the node before fits, which may be the question.
  const untried =
    view.endless && hidesOutcome(player) && node.index === step.index ? [] : siblings.later;
  const later = untried.slice(
    0,
    Math.max(most - 1 - siblings.earlier.length - (siblings.first ? 1 : 0), 1),
  );
  const room = most - 1 - later.length;
  const folds = siblings.first !== undefined || siblings.earlier.length > room;
  const earlier = siblings.earlier.slice(
    folds ? Math.max(0, siblings.earlier.length - room + 1) : 0,
  );

  const slots = [...earlier.map((elder) => finished(context, elder)), onPath(context, node)];
  if (folds) {
    const [first, last] = [
      siblings.first ?? siblings.earlier[0]?.label,
      siblings.earlier.at(-1 - earlier.length)?.label,
    ];
    const folded = (earlier[0] ?? node).index - parent.index - 1;
    const caption = countOf(context, folded);
    const detail = last && last !== first ? `… ${view.moveName(last)}` : "…";
    slots.unshift({
      kind: "fold",
      name: view.moveName(first ?? ""),
      detail,
      go: jump(context, parent.index + 1),
      caption,
      captionKind: "quiet",
    });
  }
  for (const move of later) {
    const more = move === later.at(-1) && (view.endless || later.length < untried.length);
    const go = jump(context, (options) =>
      session.run.find(step.round, [...step.path.slice(0, depth - 1), move], options),
    );
    slots.push({ kind: "later", name: view.moveName(move) + (more ? " …" : ""), go });
  }
  return slots;
}

/** The upper part of a deep path, as a line of moves. If even that is too long, its middle goes. */
function chips(
  context: Context,
  nodes: SceneNode[],
  width: number,
  lines: number,
): { shapes: unknown; end: [number, number] } {
  const size = context.view.endless ? 62 : CHIP;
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
    const name = i === 1 && dropped ? "…" : node.label ? context.view.moveName(node.label) : "•";
    const shape = svg`<g class="card on">${box("frame", x, y, size, CHIP - 2)}${label("name", x + size / 2, y + CHIP / 2 - 1, 13, name, size - 4)}</g>`;
    return pressable(
      `${name}, ${context.say.stepOf(node.index)}`,
      jump(context, node.index),
      shape,
      false,
    );
  });
  const [x, y] = spot(shown.length - 1);
  return { shapes, end: [x + size / 2, y + CHIP - 2] };
}

export function tree(context: Context): TemplateResult {
  const { stage, player, session, view, say } = context;
  const { nodes, siblings } = player.scene;
  const [width, height] = stage.screen.treeSize;
  // Rows are planned for the deepest path that the round can have, so that they hold still.
  const deepest = player.scene.step.bound + (session.spec.heuristic === "none" ? 2 : 1);
  const planned = Math.max(nodes.length, Math.min(deepest, session.survey.longestPath), 2);
  const fitting = (room: number): number =>
    Math.max(room < 115 ? 1 : 2, Math.min(Math.floor((room + 10) / LEAST_PITCH), SIBLING_ROWS));
  const chipLines =
    planned <= fitting(height) ? 0 : planned > width / (CHIP + 3) && height > 320 ? 2 : 1;
  const top = chipLines ? chipLines * (CHIP + 3) + 18 : 2;
  const rows = Math.min(planned, fitting(height - top));
  const cardHeight = (height - top) / rows > 84 ? 54 : 44;
  const pitch = Math.min(MOST_PITCH, (height - top - cardHeight - 18) / Math.max(1, rows - 1));
  const first = Math.max(0, nodes.length - rows);
  const upper = first ? chips(context, nodes.slice(0, first), width, chipLines) : undefined;

  let from = upper?.end;
  const edges: unknown[] = [];
  const cards = nodes.slice(first).map((node, i) => {
    const most = view.endless
      ? Math.max(3, Math.floor(width / (CARD_WIDTH + GAP)))
      : Math.max(3, Math.floor(width / 34));
    const slots = row(
      context,
      first + i,
      siblings[first + i - nodes.length + siblings.length],
      most,
    );
    const cardWidth = Math.min(
      CARD_WIDTH,
      (width - 2) / (view.endless ? most : slots.length) - GAP,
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
      const shape = svg`<g transform="translate(${x} ${y})">${card(context, slot, cardWidth, cardHeight)}${caption ? label(`halo ${slot.captionKind}`, cardWidth / 2, cardHeight + 9, 11.5, caption, cardWidth + GAP) : ""}</g>`;
      return pressable(
        [slot.name, secondLine(context, slot), slot.caption].filter(Boolean).join(", "),
        slot.go,
        shape,
        on && i === 0,
      );
    });
  });
  return html`<svg viewBox="0 0 ${width} ${height}" role="group" aria-label=${say.path}>${edges}${upper?.shapes}${cards}</svg>`;
}
