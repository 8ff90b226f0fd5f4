// A large round: only the current path, with each node on it among its siblings.

import type { Siblings, TreeNode } from "../../../build/full/core.js";
import { compact } from "../../messages/language.ts";
import type { SearchView } from "../model/view.ts";
import { foldedRows } from "./folded-rows.ts";
import { jump, mostLater, type Slot, untried, visited } from "./slots.ts";

const countOf = ({ say, language }: SearchView, nodes: number): string =>
  nodes < 1e4 ? say.nodes(nodes) : compact(nodes, language);

function finished(view: SearchView, node: TreeNode): Slot {
  const slot = visited(view, node, false);
  if (node.outcome !== "expand" || node.second === "cuts") return slot;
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

export function foldedTree(view: SearchView): unknown {
  const { moment, survey, capabilities } = view;
  const { nodes, siblings } = moment;
  const deepest = Math.ceil(moment.step.bound) + (capabilities.informed ? 1 : 2);
  const planned = Math.max(nodes.length, Math.min(deepest, survey.longestPath), 2);
  return foldedRows(view, nodes.length, planned, (depth, most) =>
    row(view, depth, siblings[depth - nodes.length + siblings.length], most),
  );
}
