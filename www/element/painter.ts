import { Job } from "../api/job.ts";
import { inSlices } from "../api/slices.ts";
import { nameBars, type PaintedBar } from "./bar-names.ts";
import { scaleOf } from "./model/derived.ts";
import type { OpenSearch } from "./model/open-search.ts";
import { type Scale, type Span, WHOLE } from "./model/scale.ts";
import type { State } from "./model/state.ts";

const TALLEST_ROW = 17;
/** A smaller bar, across and down, has no room for a name. */
const LEAST_NAMED = [13, 9] as const;
const COLUMNS_AT_A_TIME = 48;

/** How tall each depth is, as a share of the canvas. */
export const rowShare = (canvas: HTMLElement, depths: number): number =>
  Math.min(TALLEST_ROW / (canvas.clientHeight || 1), 1 / depths);

/** Draws the tree on a canvas: the old picture stretched to fit at once, then the true one in slices. */
export class Painter {
  readonly #job = new Job();
  #canvas: HTMLCanvasElement | undefined;
  /** The stretch of the timeline that the canvas shows. */
  #painted = WHOLE;

  /**
   * Paints the timeline in `root`, unless it is as it was; `style` changes with its colours and size.
   * With a `ratio` of pixels to CSS pixels, it paints a canvas of its own in the same way.
   */
  async paint(
    root: ParentNode,
    state: State,
    style: number,
    ratio?: number,
  ): Promise<HTMLCanvasElement | undefined> {
    const [live, search, survey] = [
      root.querySelector("canvas"),
      state.shown?.search,
      state.findings?.survey,
    ];
    if (!live || !search || !survey) return undefined;
    const canvas = ratio ? (this.#canvas ?? document.createElement("canvas")) : live;
    const scale = scaleOf(state);
    this.#canvas = canvas;
    this.#job.follow(
      [live, search, survey.nodes, scale.left, scale.width, style, ratio],
      (signal) => this.#paint(canvas, live, search, scale, survey.longestPath, signal, ratio),
    );
    await this.#job.done;
    return canvas;
  }

  async #paint(
    canvas: HTMLCanvasElement,
    live: HTMLCanvasElement,
    search: OpenSearch,
    scale: Scale,
    depths: number,
    signal: AbortSignal,
    ratio = Math.min(devicePixelRatio, 2),
  ): Promise<void> {
    const { clientWidth, clientHeight } = live;
    const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    const old = this.#painted;
    this.#painted = scale;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    else if (old.left !== scale.left || old.width !== scale.width) {
      context.globalCompositeOperation = "copy";
      context.drawImage(
        canvas,
        ((old.left - scale.left) / scale.width) * width,
        0,
        (old.width / scale.width) * width,
        height,
      );
      context.globalCompositeOperation = "source-over";
    }

    // The sheet puts the colours where the browser resolves them.
    const { color, borderTopColor, borderBottomColor, borderLeftColor, fontFamily } =
      getComputedStyle(live);
    const colours = [color, borderTopColor, borderBottomColor];
    const row = rowShare(live, depths) * height;
    const rowGap = row > 8 * ratio ? 2 * ratio : row > 3 * ratio ? ratio : 0;

    const roomy = new Map<string, PaintedBar>();
    const draw = (bars: Float64Array, span: Span, from: number, to: number): void => {
      const x = (step: number): number =>
        Math.round(Math.max(-9, Math.min(scale.place(step, span) * width, width + 9)));
      const stepWidth = (span.width / span.nodes / scale.width) * width;
      const gap = stepWidth > 2.5 * ratio ? ratio : 0;
      context.save();
      context.beginPath();
      context.rect(x(from), 0, x(to) - x(from), height);
      context.clip();
      context.clearRect(0, 0, width, height);
      // Goals go on top, wide enough to be seen.
      const goals: [number, number][] = [];
      for (let i = 0; i + 4 < bars.length; i += 4) {
        const [start, end, depth, outcome] = [
          bars[i] ?? 0,
          bars[i + 1] ?? 0,
          bars[i + 2] ?? 0,
          bars[i + 3] ?? 0,
        ];
        const [left, top] = [x(start), Math.round(depth * row)];
        const inset = x(end) - left > 5 * ratio && end - start > 1 ? ratio : gap;
        context.fillStyle = colours[outcome] ?? color;
        // A cut-off is a lower bar, so colour is not its only sign.
        const tall = Math.round((depth + 1) * row) - top - rowGap;
        context.fillRect(
          left + inset,
          top,
          x(end) - left - inset,
          outcome === 1 && rowGap ? tall * 0.7 : tall,
        );
        const [seen, right] = [Math.max(0, left + inset), Math.min(x(end), width)];
        if (
          depth &&
          !outcome &&
          right - seen >= LEAST_NAMED[0] * ratio &&
          row - rowGap >= LEAST_NAMED[1] * ratio
        ) {
          const step = Math.floor((start + end) / 2);
          roomy.set(`${start} ${depth}`, {
            step,
            depth,
            left: seen,
            right,
            middle: top + tall / 2,
          });
        }
        if (outcome === 2) goals.push([Math.min(left + inset, x(to) - 2 * ratio), top]);
      }
      context.restore();
      context.fillStyle = colours[2] ?? color;
      for (const [left, top] of goals) context.fillRect(left, top - 2 * ratio, 2 * ratio, height);
    };

    let cleared = 0;
    for (const span of scale.spans) {
      const [left, right] = [
        scale.place(span.start, span),
        scale.place(span.start + span.nodes, span),
      ];
      if (right < 0 || left > 1) continue;
      context.clearRect(cleared, 0, Math.max(0, Math.round(left * width) - cleared), height);
      cleared = Math.round(right * width);
      const perColumn = Math.ceil(span.nodes / ((right - left) * clientWidth));
      const end = scale.stepAt(1, span) + 1;
      // Columns keep their steps as the view pans, so the picture does not shimmer.
      let from = scale.stepAt(0, span);
      from -= (from - span.start) % perColumn;
      while (from < end) {
        const to = Math.min(from + perColumn * COLUMNS_AT_A_TIME, end);
        const next = (ms: number): Float64Array | null =>
          search.freed ? null : search.run.bars(from, to, perColumn, ms);
        const bars = await inSlices(next, { signal });
        if (!bars || signal.aborted) return;
        const reached = bars.at(-1) ?? end;
        draw(bars, span, from, reached);
        from = reached;
      }
    }
    context.clearRect(cleared, 0, width, height);
    const font = `600 ${(row - rowGap) * 0.9}px ${fontFamily}`;
    Object.assign(context, { font, fillStyle: borderLeftColor, textBaseline: "middle" });
    await nameBars(context, search, [...roomy.values()], signal);
  }
}
