import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { nextSlice } from "../../api/slices.ts";
import type { Attributes } from "../link.ts";
import { Camera } from "./camera.ts";

export const MOST_GIF_STEPS = 100;

/** Each frame of a step: how far its motion has got, and how many milliseconds it stays. */
const FRAMES: [progress: number, ms: number][] = [1, 2, 3, 4, 5, 6, 7, 8].map((i) => [
  i / 8,
  i < 8 ? 60 : 900,
]);
const LAST_FRAME_MS = 2500;
const UNCHANGED = 255;

export function png(attributes: Attributes, signal: AbortSignal): Promise<Blob> {
  return Camera.use(attributes, signal, async (camera) => {
    const { canvas } = await camera.shoot(1, 2);
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
  });
}

/** Writes only what changed since the frame before, which makes a GIF many times smaller. */
class Film {
  readonly #encoder = GIFEncoder();
  #before: Uint32Array | undefined;

  async add(context: CanvasRenderingContext2D, delay: number): Promise<void> {
    const { width, height } = context.canvas;
    const { data } = context.getImageData(0, 0, width, height);
    const now = new Uint32Array(data.buffer);
    const changed: number[] = [];
    for (let at = 0; at < now.length; at++) if (now[at] !== this.#before?.[at]) changed.push(at);
    // A frame with no change still needs a palette.
    const colours = new Uint8ClampedArray(
      Uint32Array.from([0, ...changed], (at) => now[at] ?? 0).buffer,
    );
    await nextSlice();
    const palette = quantize(colours, UNCHANGED);
    await nextSlice();
    const [indices, pixels] = [
      applyPalette(colours, palette),
      new Uint8Array(now.length).fill(UNCHANGED),
    ];
    for (const [i, at] of changed.entries()) pixels[at] = indices[i + 1] ?? 0;
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    this.#encoder.writeFrame(pixels, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    this.#before = now;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()]);
  }
}

/** A GIF of a range of steps, or else of the best answer. */
export function gif(
  attributes: Attributes,
  range: [number, number] | undefined,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const [first = 0, last = 0] = range ?? [];
  return Camera.use({ ...attributes, step: String(first) }, signal, async (camera) => {
    const { player } = camera;
    signal.addEventListener("abort", () => player.stop());
    if (!range) await player.showAnswer();
    const moves =
      player.finale?.path.length ??
      Math.max(0, Math.min(last, player.session.survey.nodes - 1) - first);
    const film = new Film();
    for (let move = 0; move <= moves; move++) {
      if (move > 0) await player.forward();
      for (const [progress, ms] of move > 0 ? FRAMES : FRAMES.slice(-1)) {
        signal.throwIfAborted();
        await film.add(
          await camera.shoot(progress, 1),
          move === moves && progress === 1 ? LAST_FRAME_MS : ms,
        );
        onProgress((move + progress) / (moves + 1));
      }
    }
    return film.finish();
  });
}
