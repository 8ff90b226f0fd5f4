import type { Survey } from "../../build/full/core.js";
import { Job } from "../api/job.ts";
import { inSlices } from "../api/slices.ts";
import { type Brush, memoryBrush, mostInMemory, treeBrush } from "./brushes.ts";
import { find } from "./find.ts";
import { scaleOf } from "./model/derived.ts";
import type { OpenSearch } from "./model/open-search.ts";
import { type Scale, WHOLE } from "./model/scale.ts";
import type { State } from "./model/state.ts";

const COLUMNS_AT_A_TIME = 48;

/** Draws the timeline on a canvas: the old picture stretched to fit at once, then the true one in slices. */
export class Painter {
  readonly #job = new Job();
  #canvas: HTMLCanvasElement | undefined;
  /** While a page is printed, nothing may be left for later. */
  atOnce = false;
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
      find<HTMLCanvasElement>(root, "canvas"),
      state.shown?.search,
      state.findings?.survey,
    ];
    if (!live || !search || !survey) return undefined;
    const canvas = ratio ? (this.#canvas ?? document.createElement("canvas")) : live;
    const scale = scaleOf(state);
    this.#canvas = canvas;
    this.#job.follow(
      [live, search, survey.nodes, mostInMemory(survey), scale.left, scale.width, style, ratio],
      (signal) => this.#paint(canvas, live, search, scale, survey, signal, ratio),
    );
    await this.#job.done;
    return canvas;
  }

  async #paint(
    canvas: HTMLCanvasElement,
    live: HTMLCanvasElement,
    search: OpenSearch,
    scale: Scale,
    survey: Survey,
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

    const brush: Brush = (survey.lists ? memoryBrush : treeBrush)({ context, live, ratio, survey });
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
      const x = (step: number): number =>
        Math.round(Math.max(-9, Math.min(scale.place(step, span) * width, width + 9)));
      const gap = ((right - left) / span.nodes) * width > 2.5 * ratio ? ratio : 0;
      // Columns keep their steps as the view pans, so the picture does not shimmer.
      let from = scale.stepAt(0, span);
      from -= (from - span.start) % perColumn;
      while (from < end) {
        const to = Math.min(from + perColumn * COLUMNS_AT_A_TIME, end);
        const next = (ms: number): Float64Array | null =>
          search.freed ? null : search.run.bars(from, to, perColumn, ms);
        const bars = this.atOnce ? next(1 / 0) : await inSlices(next, { signal });
        if (!bars || signal.aborted) return;
        const reached = bars.at(-1) ?? end;
        context.save();
        context.beginPath();
        context.rect(x(from), 0, x(reached) - x(from), height);
        context.clip();
        context.clearRect(0, 0, width, height);
        for (let i = 0; i + 4 < bars.length; i += 4)
          brush.bar([...bars.subarray(i, i + 4)], x, gap);
        context.restore();
        brush.over?.(x(reached));
        from = reached;
      }
    }
    context.clearRect(cleared, 0, width, height);
    await brush.finish?.(search, signal, this.atOnce);
  }
}
