import type { Survey } from "../../../build/full/core.js";
import type { Step } from "../../api/spec.ts";
import type { Stage } from "../stage.ts";
import { Task } from "../task.ts";
import { Painter, rowShare } from "./painter.ts";
import { Scale } from "./scale.ts";

/** The bar under the pointer. `nodes` follows once its subtree has been measured. */
export interface Hover {
  place: number;
  step: Step;
  nodes?: number;
}

/** The timeline's view, and what pointers and wheels do to it. */
export class Timeline {
  scale = new Scale();
  hover: Hover | undefined;
  /** Settles when the picture is sharp. */
  painting: Promise<void> = Promise.resolve();
  readonly #stage: Stage;
  readonly painter = new Painter();
  readonly #hovering = new Task();
  /** Each pressed pointer's place. */
  readonly #pointers = new Map<number, number>();
  #pinched = false;
  #survey: Survey | undefined;
  #canvas: HTMLCanvasElement | null = null;
  #stale = true;
  #followed = -1;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  reset(): void {
    this.painter.cancel();
    this.#hovering.cancel();
    this.scale = new Scale();
    this.hover = undefined;
    this.#survey = undefined;
  }

  /** Its colours or size may have changed. */
  restyle(): void {
    this.#stale = true;
  }

  /** Brings the scale up to date with the survey, and keeps the current step in view. */
  update(survey: Survey, step: number): Scale {
    if (survey.nodes !== this.#survey?.nodes) {
      this.#survey = survey;
      this.scale.layOut(survey.rounds);
      this.#stale = true;
    }
    const place = this.scale.place(step + 0.5);
    if (step !== this.#followed && (place < 0 || place > 1)) {
      this.scale.pan(place - 0.5);
      this.#stale = true;
    }
    this.#followed = step;
    return this.scale;
  }

  paint(): void {
    const canvas = this.#stage.root.querySelector("canvas");
    const session = this.#stage.player?.session;
    if (!this.#stale && canvas === this.#canvas) return;
    [this.#stale, this.#canvas] = [false, canvas];
    if (canvas && session)
      this.painting = this.painter.paint(
        canvas,
        session.run,
        this.scale,
        session.survey.longestPath,
      );
    else this.painter.cancel();
  }

  #moved(): void {
    this.#stale = true;
    this.leave();
  }

  /** Around the current step, unless a place is given. A factor of 0 shows it all. */
  zoom(
    factor: number,
    place = Math.max(0, Math.min(this.scale.place(this.#followed + 0.5), 1)),
  ): void {
    this.scale.zoom(factor, place);
    this.#moved();
  }

  pan(by: number): void {
    this.scale.pan(by);
    this.#moved();
  }

  leave(): void {
    this.#hovering.cancel();
    this.hover = undefined;
    this.#stage.changed();
  }

  /** From 0 to 1, across and down. */
  #spot(event: MouseEvent): [number, number] {
    const { left, top, width, height } = this.#canvas?.getBoundingClientRect() ?? new DOMRect();
    return [
      Math.max(0, Math.min((event.clientX - left) / width, 1)),
      (event.clientY - top) / height,
    ];
  }

  /** A plain wheel is the page's, unless the page has nowhere to scroll. */
  wheel(event: WheelEvent): void {
    const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const pageScrolls =
      window !== top ||
      document.documentElement.scrollHeight > innerHeight + 1 ||
      !this.#stage.settings.editable;
    if (sideways ? this.scale.width === 1 : pageScrolls && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const delta = Math.max(-60, Math.min(event.deltaY * (event.deltaMode ? 30 : 1), 60));
    if (sideways) this.pan(event.deltaX / 1000);
    else this.zoom(Math.exp(-delta / 100), this.#spot(event)[0]);
  }

  pointer(event: PointerEvent): void {
    const [place, down] = this.#spot(event);
    const pointers = this.#pointers;
    const before = pointers.get(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (event.type === "pointerdown" && event.button === 0) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, place);
      this.#pinched = other !== undefined;
      // A finger may only be starting to scroll the page.
      if (event.pointerType !== "touch") this.#scrub(place);
    } else if (before === undefined) {
      if (event.type === "pointermove") this.#describe(place, down);
    } else if (event.type !== "pointermove") {
      pointers.delete(event.pointerId);
      if (event.type === "pointerup" && !this.#pinched) this.#scrub(place);
    } else {
      pointers.set(event.pointerId, place);
      if (other !== undefined)
        this.zoom(Math.abs((place - other) / (before - other || 1)) || 1, other);
      else if (!this.#pinched) this.#scrub(place);
    }
  }

  #scrub(place: number): void {
    this.#stage.pause();
    this.leave();
    void this.#stage.player?.goTo(this.scale.stepAt(place), { animate: false });
  }

  #describe(place: number, down: number): void {
    const { player, settings } = this.#stage;
    const canvas = this.#canvas;
    const index = this.scale.stepAt(place);
    if (!player || !canvas || (settings.predict && index >= player.scene.step.index)) {
      this.leave();
      return;
    }
    const { run, survey } = player.session;
    void this.#hovering.start(async (signal) => {
      const scene = await run.scene(index, 0, 0, { signal });
      const node = scene?.nodes[Math.floor(down / rowShare(canvas, survey.longestPath))];
      const step = node && (await run.seek(node.index, { signal }));
      const hover: Hover | undefined = step && { place, step };
      this.hover = hover;
      this.#stage.changed();
      // The end of a subtree that is still being measured may never come.
      if (
        !hover ||
        (survey.stage !== "complete" && (await this.#stillOpen(hover.step, survey, signal)))
      )
        return;
      hover.nodes =
        ((await run.afterSubtree(hover.step.index, { signal })) ?? survey.nodes) - hover.step.index;
      this.#stage.changed();
    });
  }

  async #stillOpen({ index, path }: Step, survey: Survey, signal: AbortSignal): Promise<boolean> {
    const frontier = await this.#stage.player?.session.run.scene(survey.nodes - 1, 0, 0, {
      signal,
    });
    return frontier?.nodes[path.length]?.index === index;
  }
}
