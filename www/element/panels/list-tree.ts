// The search tree of a search over an open list: whole while it fits, and then around the current node.

import type { ListsAt, Twig } from "../../../build/full/core.js";
import { tip } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { foldedRows } from "./folded-rows.ts";
import { nodeName } from "./names.ts";
import { jump, type Slot } from "./slots.ts";
import { tidyTree } from "./tidy-tree.ts";

/** More than any panel has, so that the rows hold still as the path grows and shrinks. */
const PLANNED_ROWS = 7;
/** A badge holds two digits. */
const MOST_NUMBERED = 99;

function slotOf(view: SearchView, twig: Twig): Slot {
  const [{ nodes, step }, { taken, standing }] = [view.moment, twig];
  const [key, isTaken] = [view.capabilities.sortKey ?? "g", taken !== null && taken <= step.index];
  const number = (taken ?? 0) + 1;
  const onPath = nodes.some(({ index }) => index === taken);
  const isAnswer = onPath && step.outcome === "goal";
  const replaced = view.say.lists[isTaken ? "reopened" : "replaced"];
  return {
    kind: `${onPath ? "on" : ""} ${isAnswer ? "goal" : taken === step.index ? "" : standing}`,
    name: nodeName(view, twig.label),
    node: twig,
    onPath,
    showsSum: true,
    detail: key === "f" ? undefined : `${key} ${twig[key]}`,
    go: taken !== null && (isTaken || !view.settings.predict) ? jump(view, taken) : undefined,
    caption:
      standing === "replaced" ? replaced : isAnswer && taken === step.index ? "✓" : undefined,
    captionKind: isAnswer ? "good bold" : "quiet",
    ...(isTaken && number <= MOST_NUMBERED && { number }),
  };
}

/** Those around the one on the path, and a card for the rest. */
function fitted({ say }: SearchView, slots: Slot[], most: number): Slot[] {
  if (slots.length <= most) return slots;
  const first = Math.max(0, slots.findIndex((slot) => slot.onPath) - most + 2);
  const rest = {
    kind: "fold",
    name: "…",
    caption: say.lists.more(slots.length - most + 1),
    captionKind: "quiet",
    go: undefined,
  };
  return [...slots.slice(first, first + most - 1), rest];
}

export function listTree(view: SearchView, { twigs, isWhole }: ListsAt): unknown {
  const { nodes } = view.moment;
  const bornAt = (step: number | null): Twig[] => twigs.filter(({ born }) => born === step);
  const children = ({ taken }: Twig): Twig[] => (taken === null ? [] : bornAt(taken));
  const known = (twig: Twig): Twig[] => children(twig).filter((it) => it.standing !== "unborn");
  const whole = (planned: typeof children): unknown =>
    isWhole
      ? tidyTree(view, twigs[0] as Twig, planned, known, (twig) => slotOf(view, twig))
      : undefined;
  const row = (depth: number, most: number): Slot[] =>
    fitted(
      view,
      bornAt(nodes[depth - 1]?.index ?? null).map((twig) => slotOf(view, twig)),
      most,
    );
  const depths = nodes.length + Math.min(bornAt(tip(nodes).index).length, 1);
  return (
    whole(children) ?? whole(known) ?? foldedRows(view, depths, Math.max(depths, PLANNED_ROWS), row)
  );
}
