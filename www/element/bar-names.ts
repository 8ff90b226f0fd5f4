// The moves' names on the timeline's bars, where they fit.

import { inSlices } from "../api/slices.ts";
import type { OpenSearch } from "./model/open-search.ts";

/** An expanded node's bar, in the canvas's pixels. `step` is one of its subtree's. */
export interface PaintedBar {
  step: number;
  depth: number;
  left: number;
  right: number;
  middle: number;
}

/** In the context's font and colour. A bar that was painted in pieces comes last in its full width. */
export async function nameBars(
  context: CanvasRenderingContext2D,
  search: OpenSearch,
  bars: PaintedBar[],
  signal: AbortSignal,
  atOnce: boolean,
): Promise<void> {
  const [look, named] = [search.look, new Set<number>()];
  const margin = context.measureText(" ").width;
  for (const { step, depth, left, right, middle } of bars.reverse()) {
    const find = (ms: number) => (search.freed ? null : search.run.bar(step, depth, ms));
    const bar = atOnce ? find(1 / 0) : await inSlices(find, { signal });
    if (!bar || signal.aborted || named.has(bar.step.index)) continue;
    named.add(bar.step.index);
    const name = look.moveName(bar.step.path.at(-1) ?? "");
    if (context.measureText(name).width + 2 * margin <= right - left)
      context.fillText(name, left + margin, middle);
  }
}
