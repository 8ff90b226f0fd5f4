import type { Trail } from "../../puzzles/look.ts";

const MOVE_MS = 420;
const LONGEST_MS = 1300;
const MOST_LEGS = 16;

/** The last move of a trail, made or taken back. */
interface Leg {
  trail: Trail;
  back: boolean;
}

const ease = (t: number): number => t * t * (3 - 2 * t);

/** The way from one path to another: back up to where they part, then down. */
export class Motion {
  readonly #legs: Leg[] = [];
  readonly #began = performance.now();
  readonly #duration: number;
  readonly boundBefore: number;

  constructor(from: Trail, to: Trail, boundBefore: number, mostMs = LONGEST_MS) {
    let shared = 1;
    while (shared < from.length && from[shared]?.label === to[shared]?.label) shared++;
    for (let end = from.length; end > shared; end--)
      this.#legs.push({ trail: from.slice(0, end), back: true });
    for (let end = shared + 1; end <= to.length; end++)
      this.#legs.push({ trail: to.slice(0, end), back: false });
    const watchable = this.#legs.length <= MOST_LEGS;
    this.#duration = watchable ? Math.min(this.#legs.length * MOVE_MS, LONGEST_MS, mostMs) : 0;
    this.boundBefore = boundBefore;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#duration < 50
      ? 1
      : Math.min(1, (performance.now() - this.#began) / this.#duration);
  }

  /** The path to draw and how far its last move has got, until the motion is over. */
  pose(progress: number): { trail: Trail; t: number } | undefined {
    const along = progress * this.#legs.length;
    const leg = this.#legs[Math.floor(along)];
    return leg && { trail: leg.trail, t: leg.back ? 1 - ease(along % 1) : ease(along % 1) };
  }
}
