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
