import type { Attributes } from "../link.ts";
import { Camera } from "./camera.ts";
import { Film } from "./film.ts";

export const MOST_GIF_STEPS = 100;

/** Each frame of a step: how far its motion has got, and how many milliseconds it stays. */
const FRAMES: [progress: number, ms: number][] = [1, 2, 3, 4, 5, 6, 7, 8].map((i) => [
  i / 8,
  i < 8 ? 60 : 900,
]);
const LAST_FRAME_MS = 2500;

export function png(attributes: Attributes, ofAnswer: boolean, signal: AbortSignal): Promise<Blob> {
  return Camera.use(attributes, signal, async (camera) => {
    if (ofAnswer) await camera.player.showAnswer();
    camera.player.showMoves(camera.player.finale?.path.length ?? 0);
    const { canvas } = await camera.shoot(1, 2);
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
  });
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
