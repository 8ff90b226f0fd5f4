// A small round as a teacher would draw it: every node, numbered in the order of visits.

import type { Branch } from "../../../build/full/core.js";
import { fOf } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { jump, mostLater, type Slot, untried, visited } from "./slots.ts";
import { tidyTree } from "./tidy-tree.ts";

/** A move alone is one that the search never came to. */
type Twig = Branch | string;
type Children = (branch: Branch) => Twig[];

const allChildren: Children = (branch) => [...branch.children, ...branch.untried];
/** The moves that were never tried share one card. */
const fewerChildren: Children = (branch) => [...branch.children, ...branch.untried.slice(0, 1)];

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
  const below = (list: Children) => (twig: Twig) => (typeof twig === "string" ? [] : list(twig));
  const known = below(knownOf(view, children));
  return tidyTree<Twig>(view, root, below(children), known, (twig, parent) => {
    const listed = parent ? known(parent) : [root];
    const isPart =
      view.capabilities.endlessChildren ||
      listed.length < below(allChildren)(parent ?? root).length;
    return slotOf(view, twig, isPart && twig === listed.at(-1));
  });
}

/** Undefined if it does not fit. */
export const wholeTree = (view: SearchView, root: Branch): unknown =>
  drawIfItFits(view, root, allChildren) ?? drawIfItFits(view, root, fewerChildren);
