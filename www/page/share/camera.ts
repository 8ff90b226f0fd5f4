import type { IdaStarElement } from "../../element/index.ts";
import type { Player } from "../../element/player.ts";
import css from "../../element/styles/index.css";
import { sleep } from "../../element/task.ts";
import { type Attributes, applyAttributes } from "../link.ts";

/** Photographs a widget of its own, so that a picture does not depend on the reader's window. */
export class Camera {
  readonly #widget: IdaStarElement;
  readonly player: Player;

  static async use<T>(
    attributes: Attributes,
    signal: AbortSignal,
    work: (camera: Camera) => Promise<T>,
  ): Promise<T> {
    const widget = Object.assign(document.createElement("ida-star"), {
      className: "studio",
      inert: true,
    });
    applyAttributes(widget, attributes);
    document.body.append(widget);
    try {
      await widget.ready;
      const camera = new Camera(widget);
      const { session } = camera.player;
      signal.addEventListener("abort", () => camera.player.stop());
      // Sizes are reported after a frame, and the timeline should be whole.
      do await sleep(50, signal);
      while (session.survey.stage === "measuring" && !session.stalled);
      return await work(camera);
    } finally {
      widget.remove();
    }
  }

  private constructor(widget: IdaStarElement) {
    this.#widget = widget;
    this.player = widget.stage.player as Player;
  }

  /** `progress` is how far the motion into the current step has got. */
  async shoot(progress: number, scale: number): Promise<CanvasRenderingContext2D> {
    const { stage, offsetWidth: width, offsetHeight: height } = this.#widget;
    if (this.player.motion) this.player.motion.heldAt = progress;
    await this.player.session.lookingUp;
    if (stage.timeline.painter.ratio !== scale) stage.timeline.restyle();
    stage.timeline.painter.ratio = scale;
    stage.draw();
    await stage.timeline.painting;

    const { colorScheme, backgroundColor, padding } = getComputedStyle(this.#widget);
    const frame = document.createElement("div");
    Object.assign(frame.style, { colorScheme, backgroundColor, padding, height: `${height}px` });
    const copy = stage.root.querySelector(".root")?.cloneNode(true) as Element;
    const timeline = Object.assign(new Image(), {
      src: stage.root.querySelector("canvas")?.toDataURL() ?? "",
    });
    timeline.style.cssText = "display:block;width:100%;height:100%";
    copy.querySelector("canvas")?.replaceWith(timeline);
    for (const control of copy.querySelectorAll(".link, .status")) control.remove();
    frame.append(Object.assign(document.createElement("style"), { textContent: css }), copy);

    const markup = new XMLSerializer().serializeToString(frame);
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`)}`;
    await picture.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * scale,
      height: height * scale,
    });
    const context = canvas.getContext("2d", {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return context;
  }
}
