import type { Listed } from "../../../build/full/core.js";
import type { SearchView } from "../model/view.ts";

export const startName = ({ look, trail: [root] }: SearchView): string | undefined =>
  root && look.startName?.(root.state);

/** Of the node that a move leads to. The root has no move. */
export const nodeName = (view: SearchView, label: string): string =>
  label ? view.look.moveName(label) : (startName(view) ?? view.say.start);

/** A start that has a name of its own is a part of its path. */
export function pathName(view: SearchView, path: string[]): string {
  const start = startName(view);
  return view.look.pathName(start ? [start, ...path] : path);
}

export const hasLongMoves = ({ look, backdrop }: SearchView): boolean =>
  look.hasLongMoves?.(backdrop) ?? false;

/** Of a node in the lists. */
export const listedName = (view: SearchView, { name }: Pick<Listed, "name">): string =>
  name || nodeName(view, "");

export function heuristicName({ words, say, capabilities }: SearchView, heuristic: string): string {
  const name = words.names[heuristic] ?? say.choice[`versus ${heuristic}`] ?? heuristic;
  const weight = heuristic === "none" ? 1 : capabilities.weightPercent / 100;
  return weight === 1 ? name : name + say.compare.weight(weight);
}
