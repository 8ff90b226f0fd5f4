// A small round as a teacher would draw it: every node, numbered in the order of visits.

import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import type { Branch } from "../../../build/full/core.js";
import type { SearchView } from "../model/view.ts";
import { TWO_LINES } from "./card.ts";
import { drawSlot, edge, GAP, hidesLater, jump, type Point, type Slot, visited } from "./slots.ts";

/** A move alone is one that the search never came to. */
type Twig = Branch | string;
type Placed = HierarchyPointNode<Twig>;

const MOST_PITCH: Point = [124, 116];
/** Between rows, for an edge and a caption. */
const ROW_GAP = 22;
const FLAT_CARD = 22;
const LEAST_ROW = 36;
/** For the numbers, which stand out from their cards. */
const MARGIN = 9;

const childrenOf = (twig: Twig): Twig[] =>
  typeof twig === "string" ? [] : [...twig.children, ...twig.untried];

/** In columns and rows, from 0. */
function layOut(root: Branch, children: (twig: Twig) => Twig[]): [Placed[], columns: number] {
  const tidy = tree<Twig>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.2));
  const placed = tidy(hierarchy<Twig>(root, children)).descendants();
  const left = Math.min(...placed.map(({ x }) => x));
  for (const each of placed) each.x -= left;
  return [placed, Math.max(...placed.map(({ x }) => x)) + 1];
}

/** How many columns each card of a row may take. `placed` runs row by row, from the left. */
function roomByRow(placed: Placed[], columns: number): number[] {
  const rooms: number[] = [];
  for (const [i, { x, depth }] of placed.entries()) {
    const before = placed[i - 1];
    const beside = before?.depth === depth ? x - before.x : columns;
    rooms[depth] = Math.min(rooms[depth] ?? columns, beside, 2 * x + 1, 2 * (columns - x) - 1);
  }
  return rooms;
}

/** Those that have been visited, and the rest of the list for a node above the current one. */
function knownChildren(view: SearchView, twig: Twig): Twig[] {
  const { nodes, step } = view.moment;
  if (typeof twig === "string") return [];
  const depth = nodes.findIndex(({ index }) => index === twig.node.index) + 1;
  const listsRest = depth > 0 && depth < nodes.length && !hidesLater(view, depth);
  return listsRest
    ? childrenOf(twig)
    : twig.children.filter(({ node }) => node.index <= step.index);
}

function slotOf(view: SearchView, twig: Twig): Slot {
  const { look, moment } = view;
  if (typeof twig === "string") return { kind: "later", name: look.moveName(twig), go: undefined };
  const [{ node }, { nodes, step }] = [twig, moment];
  if (node.index > step.index)
    return { kind: "later", name: look.moveName(node.label), go: jump(view, node.index) };
  const slot = visited(
    view,
    node,
    nodes.some(({ index }) => index === node.index),
  );
  return {
    ...slot,
    ...(slot.isCut && !look.detail && { caption: `✕ ${node.g + node.h} > ${step.bound}` }),
    showsSum: true,
    number: node.index - (nodes[0]?.index ?? 0) + 1,
  };
}

/** Undefined if it does not fit. */
export function wholeTree(view: SearchView, root: Branch): unknown {
  const [width, height] = view.treeSize;
  const whole = layOut(root, childrenOf);
  const row = Math.min((height - MARGIN) / ((whole[0][0]?.height ?? 0) + 1), MOST_PITCH[1]);
  const flat = row < TWO_LINES + ROW_GAP;
  const leastColumn = (view.look.hasLongMoves ? 84 : 33) * (flat ? 1.9 : 1);
  if (row < LEAST_ROW || width - MARGIN < whole[1] * leastColumn) return undefined;

  // Nodes keep their places through the round, unless the room left for a subtree would be a hint.
  const known = (twig: Twig): Twig[] => knownChildren(view, twig);
  const [placed, columns] = view.settings.predict ? layOut(root, known) : whole;
  const column = Math.min((width - MARGIN) / Math.max(columns, whole[1]), MOST_PITCH[0]);
  const cardHeight = flat ? FLAT_CARD : Math.min(row - ROW_GAP, column < 60 ? 42 : 54);
  const top = ({ x, depth }: Placed, down = 0): Point => [
    (width + MARGIN / 2) / 2 + (x - (columns - 1) / 2) * column,
    MARGIN + depth * row + down,
  ];
  // A row with few nodes has wider cards.
  const sizes = roomByRow(placed, columns).map(
    (room): Point => [Math.min(room * column, MOST_PITCH[0]) - GAP, cardHeight],
  );
  const shown = placed
    .filter(({ parent, data }) => !parent || known(parent.data).includes(data))
    .map((at) => ({ at, slot: slotOf(view, at.data) }));
  return [
    shown.map(
      ({ at, slot }) => at.parent && edge(top(at.parent, cardHeight), top(at), slot.onPath),
    ),
    shown.map(({ at, slot }) =>
      drawSlot(view, slot, top(at), sizes[at.depth] as Point, !at.parent),
    ),
  ];
}
