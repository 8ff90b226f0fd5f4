import { LAST_STEP } from "../../element/attributes.ts";
import type { IdaStarElement } from "../../element/index.ts";
import { Film } from "./film.ts";

export const MOST_GIF_STEPS = 100;

/** Each frame of a step: how far its motion has got, and how many milliseconds it stays. */
const FRAMES: [progress: number, ms: number][] = [1, 2, 3, 4, 5, 6, 7, 8].map((i) => [
  i / 8,
  i < 8 ? 60 : 900,
]);
const LAST_FRAME_MS = 2500;

type OnProgress = (share: number) => void;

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
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Blob> {
  const goTo = async (place: number): Promise<number> => {
    await Object.assign(copy, { [name]: place }).ready;
    return Number(copy[name]);
  };
  const [first, end, film] = [Number(copy[name]), await goTo(last), new Film()];
  for (let place = first; place <= end; place++) {
    await goTo(place);
    for (const [motion, ms] of place > first ? FRAMES : FRAMES.slice(-1)) {
      signal.throwIfAborted();
      const isLast = place === end && motion === 1;
      await film.add(await copy.toCanvas({ scale: 1, motion }), isLast ? LAST_FRAME_MS : ms);
      onProgress((place - first + motion) / (end - first + 1));
    }
  }
  return film.finish();
}

export const stepsGif = (
  copy: IdaStarElement,
  last: number,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Blob> => gif(copy, "step", last, signal, onProgress);

/** Of the answer that is showing, or else of the best. */
export function answerGif(
  copy: IdaStarElement,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Blob> {
  Object.assign(copy, { answer: copy.answer ?? "best", move: 0 });
  return gif(copy, "move", LAST_STEP, signal, onProgress);
}
