// A small round as a teacher would draw it: every node, numbered in the order of visits.

import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import type { Branch } from "../../../build/full/core.js";
import { fOf } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { TWO_LINES } from "./card.ts";
import { hasLongMoves } from "./names.ts";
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

/** A move alone is one that the search never came to. */
type Twig = Branch | string;
type Children = (branch: Branch) => Twig[];
type Placed = HierarchyPointNode<Twig>;

const MOST_PITCH: Point = [124, 116];
/** Between rows, for an edge and a caption. */
const ROW_GAP = 22;
const FLAT_CARD = 22;
const LEAST_ROW = 36;
/** For the numbers, which stand out from their cards. */
const MARGIN = 11;

const allChildren: Children = (branch) => [...branch.children, ...branch.untried];
/** The moves that were never tried share one card. */
const fewerChildren: Children = (branch) => [...branch.children, ...branch.untried.slice(0, 1)];

/** Row by row and from the left, in columns from 0. */
function layOut(root: Branch, children: Children): { placed: Placed[]; columns: number } {
  const tidy = tree<Twig>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.2));
  const below = (twig: Twig): Twig[] => (typeof twig === "string" ? [] : children(twig));
  const placed = tidy(hierarchy<Twig>(root, below)).descendants();
  const left = Math.min(...placed.map(({ x }) => x));
  for (const each of placed) each.x -= left;
  return { placed, columns: Math.max(...placed.map(({ x }) => x)) + 1 };
}

/** How many columns each card of a row may take. */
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
const knownOf =
  (view: SearchView, children: Children): Children =>
  (branch) => {
    const { nodes, step } = view.moment;
    const depth = nodes.findIndex(({ index }) => index === branch.node.index) + 1;
    const done = branch.children.filter(({ node }) => node.index <= step.index).length;
    const later = depth > 0 && depth < nodes.length ? mostLater(view, depth) : 0;
    // The shared card would show where the search ends, so in predict mode it is always the next.
    const most = view.settings.predict && children === fewerChildren ? 1 : later;
    return children(branch).slice(0, done + Math.min(later, most));
  };

function slotOf(view: SearchView, twig: Twig, goesOn: boolean): Slot {
  const [{ look }, { nodes, step }] = [view, view.moment];
  if (typeof twig === "string") return untried(view, twig, goesOn);
  const { node } = twig;
  if (node.index > step.index) return untried(view, node.label, goesOn, jump(view, node.index));
  const slot = visited(
    view,
    node,
    nodes.some(({ index }) => index === node.index),
  );
  return {
    ...slot,
    ...(slot.isCut && !look.detail && { caption: `✕ ${fOf(node)} > ${step.bound}` }),
    showsSum: true,
    number: node.index - (nodes[0]?.index ?? 0) + 1,
  };
}

function drawIfItFits(view: SearchView, root: Branch, children: Children): unknown {
  const [width, height] = view.treeSize;
  const whole = layOut(root, children);
  const row = Math.min((height - MARGIN) / ((whole.placed[0]?.height ?? 0) + 1), MOST_PITCH[1]);
  const flat = row < TWO_LINES + ROW_GAP;
  const leastColumn = (hasLongMoves(view) ? 84 : 33) * (flat ? 1.9 : 1);
  if (row < LEAST_ROW || width - MARGIN < whole.columns * leastColumn) return undefined;

  // Nodes keep their places through the round, unless the room left for a subtree would be a hint.
  const known = knownOf(view, children);
  const { placed, columns } = view.settings.predict ? layOut(root, known) : whole;
  const column = Math.min((width - MARGIN) / Math.max(columns, whole.columns), MOST_PITCH[0]);
  const cardHeight = flat ? FLAT_CARD : Math.min(row - ROW_GAP, column < 60 ? 42 : 54);
  const top = ({ x, depth }: Placed, down = 0): Point => [
    (width + MARGIN / 2) / 2 + (x - (columns - 1) / 2) * column,
    MARGIN + depth * row + down,
  ];
  // A row with few nodes has wider cards.
  const rooms = roomByRow(placed, columns);
  const sizeOf = ({ depth }: Placed): Point => [
    Math.min((rooms[depth] ?? 1) * column, MOST_PITCH[0]) - GAP,
    cardHeight,
  ];
  const shown = placed.flatMap((at) => {
    const parent = at.parent?.data as Branch | undefined;
    const listed = parent ? known(parent) : [root];
    const isPart =
      view.capabilities.endlessChildren || listed.length < allChildren(parent ?? root).length;
    return listed.includes(at.data)
      ? [{ at, slot: slotOf(view, at.data, isPart && at.data === listed.at(-1)) }]
      : [];
  });
  return [
    shown.map(
      ({ at, slot }) => at.parent && edge(top(at.parent, cardHeight), top(at), slot.onPath),
    ),
    shown.map(({ at, slot }) => drawSlot(view, slot, top(at), sizeOf(at), !at.parent)),
  ];
}

/** Undefined if it does not fit. */
export const wholeTree = (view: SearchView, root: Branch): unknown =>
  drawIfItFits(view, root, allChildren) ?? drawIfItFits(view, root, fewerChildren);
