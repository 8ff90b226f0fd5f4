import { LAST_STEP } from "../../api/steps.ts";
import type { IdaStarElement } from "../../element/index.ts";
import { Film } from "./film.ts";

export const MOST_GIF_STEPS = 100;

/** Steps a second. Each makes a whole number of hundredths of a second, which a GIF counts in. */
export const GIF_SPEEDS = [0.5, 1, 2, 5, 10, 25];

const MOTION_FRAME_MS = 60;
const MOST_MOTION_FRAMES = 7;
const LAST_FRAME_MS = 2500;

export interface Filming {
  speed: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** How far a step's motion has got in each frame, and how long that stays. Half the time is rest. */
function framesOfAStep(speed: number): [motion: number, ms: number][] {
  const stepMs = 1000 / speed;
  const moving = Math.min(Math.floor(stepMs / 2 / MOTION_FRAME_MS), MOST_MOTION_FRAMES);
  return Array.from({ length: moving + 1 }, (_, i) => [
    (i + 1) / (moving + 1),
    i < moving ? MOTION_FRAME_MS : stepMs - moving * MOTION_FRAME_MS,
  ]);
}

/** Lends a copy of the widget at a fixed width, so that a picture does not depend on the reader's window. */
export async function inStudio(
  widget: IdaStarElement,
  panels: string,
  signal: AbortSignal,
  work: (copy: IdaStarElement, signal: AbortSignal) => Promise<Blob>,
): Promise<Blob> {
  const copy = widget.duplicate();
  Object.assign(copy, { className: "studio", inert: true, editable: false, panels });
  document.body.append(copy);
  signal.addEventListener("abort", () => copy.remove());
  try {
    return await work(copy, signal);
  } finally {
    copy.remove();
  }
}

export async function png(copy: IdaStarElement): Promise<Blob> {
  const canvas = await copy.toCanvas();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Films from where `copy` is to where the property `name` is `last`, or as far as that goes. */
async function gif(
  copy: IdaStarElement,
  name: "step" | "move",
  last: number,
  { speed, signal, onProgress }: Filming,
): Promise<Blob> {
  const frames = framesOfAStep(speed);
  const still: typeof frames = [[1, 1000 / speed]];
  const goTo = async (place: number): Promise<number> => {
    await Object.assign(copy, { [name]: place }).ready;
    return Number(copy[name]);
  };
  const [first, end, film] = [Number(copy[name]), await goTo(last), new Film()];
  for (let place = first; place <= end; place++) {
    await goTo(place);
    for (const [motion, ms] of place > first ? frames : still) {
      signal.throwIfAborted();
      const isLast = place === end && motion === 1;
      await film.add(await copy.toCanvas({ scale: 1, motion }), isLast ? LAST_FRAME_MS : ms);
      onProgress((place - first + motion) / (end - first + 1));
    }
  }
  return film.finish();
}

export const stepsGif = (copy: IdaStarElement, last: number, filming: Filming): Promise<Blob> =>
  gif(copy, "step", last, filming);

/** Of the answer that is showing, or else of the best. */
export function answerGif(copy: IdaStarElement, filming: Filming): Promise<Blob> {
  Object.assign(copy, { answer: copy.answer ?? "best", move: 0 });
  return gif(copy, "move", LAST_STEP, filming);
}
