import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { nextTask } from "../../api/slices.ts";

const UNCHANGED = 255;
/** The commonest colours are kept exactly. A background that is only close shows every change as a ghost. */
const EXACT = 64;

const channels = (rgba: number): number[] => [rgba & 255, (rgba >> 8) & 255, (rgba >> 16) & 255];

function paletteFor(counts: Map<number, number>): number[][] {
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const others = new Uint8ClampedArray(Uint32Array.from(colours.slice(EXACT)).buffer);
  return [
    ...colours.slice(0, EXACT).map(channels),
    ...(others.length ? quantize(others, UNCHANGED - EXACT) : []),
  ];
}

/** A GIF that holds only what changed since the frame before, which makes it many times smaller. */
export class Film {
  readonly #encoder = GIFEncoder();
  #before: Uint32Array | undefined;

  async add(canvas: HTMLCanvasElement, delay: number): Promise<void> {
    const [{ width, height }, context] = [
      canvas,
      canvas.getContext("2d") as CanvasRenderingContext2D,
    ];
    const [before, now] = [
      this.#before,
      new Uint32Array(context.getImageData(0, 0, width, height).data.buffer),
    ];
    const counts = new Map<number, number>();
    now.forEach((colour, at) => {
      if (colour !== before?.[at]) counts.set(colour, (counts.get(colour) ?? 0) + 1);
    });
    await nextTask();
    const palette = paletteFor(counts);
    const indices = new Map(
      [...counts.keys()].map((colour) => [colour, nearestColorIndex(palette, channels(colour))]),
    );
    await nextTask();
    const pixels = new Uint8Array(now.length).fill(UNCHANGED);
    now.forEach((colour, at) => {
      if (colour !== before?.[at]) pixels[at] = indices.get(colour) ?? 0;
    });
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
