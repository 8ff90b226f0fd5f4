import { svg, type TemplateResult } from "lit";
import { box, label } from "../../puzzles/drawing.ts";
import type { TrailNode } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";

export interface Card {
  /** Its classes. */
  kind: string;
  name: string;
  /** Absent for a node that has not been visited, or a run of them. */
  node?: TrailNode;
  /** In place of what the node would give. */
  detail?: string | undefined;
}

/** Narrower cards have no room for a thumbnail. */
const ROOMY = 72;

export const secondLine = (
  { look, language }: SearchView,
  { node, detail }: Card,
): string | undefined =>
  detail ?? (node && (look.detail?.(node, language) ?? `f ${node.g + node.h}`));

/** A node as a card, with its top left corner at the origin. */
export function card(view: SearchView, face: Card, width: number, height: number): TemplateResult {
  const [{ look }, { kind, name, node }] = [view, face];
  const side = node && look.thumbnail && width >= ROOMY ? Math.min(height - 10, width - 42) : 0;
  const thumbnail =
    node && side
      ? svg`<g class="thumbnail" transform="translate(5 ${(height - side) / 2}) scale(${side / 100})">${look.thumbnail?.(node.state)}</g>`
      : "";
  const second = secondLine(view, face);
  const left = side && side + 4;
  const [x, room] = [(left + width) / 2, width - left - 6];
  return svg`<g class="card ${kind}">${box("frame", 0, 0, width, height, 9)}${thumbnail}${label("name", x, height / 2 - (second ? 9 : 0), 15, name, room)}${second ? label("detail", x, height / 2 + 10, look.detail ? 11.5 : 13, second, room) : ""}</g>`;
}
