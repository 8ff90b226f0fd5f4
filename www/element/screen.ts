import { render } from "lit-html";
import { nextSlice } from "../api/slices.ts";
import { layout } from "./panels/layout.ts";
import type { Stage } from "./stage.ts";

/** When a stage is drawn, and at what size. Sizes are in fifteenths of the font's. */
export class Screen {
  treeSize: [width: number, height: number] = [600, 340];
  timelineWidth = 600;
  readonly #stage: Stage;
  readonly #sizes = new ResizeObserver(() => this.#resized());
  #observed: Element[] = [];
  #drawQueued = false;
  #frameQueued = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** In a task of its own, so that many changes make one drawing and many widgets no long task. */
  drawSoon(): void {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    void nextSlice().then(() => this.#drawQueued && this.#stage.draw());
  }

  draw(): void {
    const stage = this.#stage;
    const { root, player } = stage;
    this.#drawQueued = false;
    const moving =
      player?.motion && player.motion.heldAt === undefined && player.motion.progress < 1;
    render(layout(stage), root);
    stage.timeline.paint();
    this.#observe(root.host.isConnected ? [...root.querySelectorAll(".tree, canvas")] : []);
    if (!moving || this.#frameQueued) return;
    this.#frameQueued = true;
    requestAnimationFrame(() => {
      this.#frameQueued = false;
      stage.draw();
    });
  }

  /** A hidden slide has no size until it is shown, so sizes are observed and never assumed. */
  #observe(elements: Element[]): void {
    const before = this.#observed;
    this.#observed = elements;
    for (const gone of before) if (!elements.includes(gone)) this.#sizes.unobserve(gone);
    for (const added of elements) if (!before.includes(added)) this.#sizes.observe(added);
  }

  #resized(): void {
    const sizeOf = (selector: string): [number, number] | undefined => {
      const element = this.#stage.root.querySelector(selector);
      if (!element?.clientWidth) return undefined;
      const unit = Number.parseFloat(getComputedStyle(element).fontSize) / 15;
      return [element.clientWidth / unit, element.clientHeight / unit];
    };
    this.treeSize = sizeOf(".tree") ?? this.treeSize;
    this.timelineWidth = sizeOf("canvas")?.[0] ?? this.timelineWidth;
    this.#stage.timeline.restyle();
    this.drawSoon();
  }
}
