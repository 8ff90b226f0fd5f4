import { svg, type TemplateResult } from "lit-html";
import { box, label } from "../../puzzles/drawing.ts";
import type { TrailNode } from "../../puzzles/view.ts";
import type { Context } from "./context.ts";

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

export const secondLine = ({ view, stage }: Context, { node, detail }: Card): string | undefined =>
  detail ?? (node && (view.detail?.(node, stage.language) ?? `f ${node.g + node.h}`));

/** A node as a card, with its top left corner at the origin. */
export function card(context: Context, face: Card, width: number, height: number): TemplateResult {
  const [{ view }, { kind, name, node }] = [context, face];
  const side = node && view.thumbnail && width >= ROOMY ? Math.min(height - 10, width - 42) : 0;
  const thumbnail =
    node && side
      ? svg`<g class="thumbnail" transform="translate(5 ${(height - side) / 2}) scale(${side / 100})">${view.thumbnail?.(node.state)}</g>`
      : "";
  const second = secondLine(context, face);
  const left = side && side + 4;
  const [x, room] = [(left + width) / 2, width - left - 6];
  return svg`<g class="card ${kind}">${box("frame", 0, 0, width, height, 9)}${thumbnail}${label("name", x, height / 2 - (second ? 9 : 0), 15, name, room)}${second ? label("detail", x, height / 2 + 10, view.detail ? 11.5 : 13, second, room) : ""}</g>`;
}
