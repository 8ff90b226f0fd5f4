// What the timeline's bars look like: IDA*'s tree, or the memory of a search over an open list.

import type { Survey } from "../../build/full/core.js";
import { nameBars, type PaintedBar } from "./bar-names.ts";
import type { OpenSearch } from "./model/open-search.ts";

const TALLEST_ROW = 17;
/** A smaller bar, across and down, has no room for a name. */
const LEAST_NAMED = [13, 9] as const;

interface Easel {
  context: CanvasRenderingContext2D;
  /** The sheet puts the colours on it, where the browser resolves them. */
  live: HTMLCanvasElement;
  /** Of pixels to CSS pixels. */
  ratio: number;
  survey: Survey;
}

export interface Brush {
  /** The core's four numbers. `x` places a step, and `gap` goes between two. */
  bar(bar: number[], x: (step: number) => number, gap: number): void;
  /** After each run of bars, which ends at `right`. */
  over?(right: number): void;
  finish?(search: OpenSearch, signal: AbortSignal, atOnce: boolean): Promise<void>;
}

/** How tall each depth is, as a share of the canvas. */
export const rowShare = (canvas: HTMLElement, depths: number): number =>
  Math.min(TALLEST_ROW / (canvas.clientHeight || 1), 1 / depths);

/** With IDA*'s, where that is set against it. */
export const mostInMemory = ({ longestPath, lists }: Survey): number =>
  Math.max(longestPath, lists?.ida?.memory ?? 0);

export function memoryBrush({ context, live, survey }: Easel): Brush {
  const [{ color, outlineColor }, { height }] = [getComputedStyle(live), context.canvas];
  const unit = height / mostInMemory(survey);
  return {
    bar([start = 0, end = 0, open = 0, closed = 0], x, gap) {
      const column = (colour: string, below: number, nodes: number): void => {
        context.fillStyle = colour;
        context.fillRect(
          x(start) + gap,
          height - (below + nodes) * unit,
          x(end) - x(start) - gap,
          nodes * unit,
        );
      };
      column(outlineColor, closed, open);
      column(color, 0, closed);
    },
  };
}

export function treeBrush({ context, live, ratio, survey }: Easel): Brush {
  const style = getComputedStyle(live);
  const colours = [
    style.color,
    style.borderTopColor,
    style.borderBottomColor,
    style.borderRightColor,
  ];
  const { width, height } = context.canvas;
  const row = rowShare(live, survey.longestPath) * height;
  const rowGap = row > 8 * ratio ? 2 * ratio : row > 3 * ratio ? ratio : 0;
  const [roomy, goals] = [new Map<string, PaintedBar>(), [] as [left: number, top: number][]];
  return {
    bar([start = 0, end = 0, depth = 0, outcome = 0], x, gap) {
      const inset = x(end) - x(start) > 5 * ratio && end - start > 1 ? ratio : gap;
      const [left, top] = [x(start) + inset, Math.round(depth * row)];
      context.fillStyle = colours[outcome] ?? "";
      // A cut-off is a lower bar, so colour is not its only sign.
      const tall = Math.round((depth + 1) * row) - top - rowGap;
      context.fillRect(left, top, x(end) - left, outcome === 1 && rowGap ? tall * 0.7 : tall);
      const [seen, right] = [Math.max(0, left), Math.min(x(end), width)];
      const hasRoom =
        right - seen >= LEAST_NAMED[0] * ratio && row - rowGap >= LEAST_NAMED[1] * ratio;
      if (depth && !outcome && hasRoom) {
        const step = Math.floor((start + end) / 2);
        roomy.set(`${start} ${depth}`, { step, depth, left: seen, right, middle: top + tall / 2 });
      }
      if (outcome === 2) goals.push([left, top]);
    },
    // Goals go on top, wide enough to be seen.
    over(right) {
      context.fillStyle = style.borderBottomColor;
      for (const [left, top] of goals.splice(0))
        context.fillRect(Math.min(left, right - 2 * ratio), top - 2 * ratio, 2 * ratio, height);
    },
    finish(search, signal, atOnce) {
      const font = `600 ${(row - rowGap) * 0.9}px ${style.fontFamily}`;
      Object.assign(context, { font, fillStyle: style.borderLeftColor, textBaseline: "middle" });
      return nameBars(context, search, [...roomy.values()], signal, atOnce);
    },
  };
}
