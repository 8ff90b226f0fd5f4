import type { Settings } from "./attributes.ts";
import type { Player } from "./player.ts";
import { sleep, Task } from "./task.ts";

export const SPEEDS = [
  0.5,
  1,
  2,
  4,
  8,
  15,
  30,
  100,
  1e3,
  1e4,
  1e5,
  1e6,
  1e7,
  Number.POSITIVE_INFINITY,
];

const ANSWER_MOVE_MS = 750;
const LOOP_REST_MS = 1500;
/** A new round and an answer are events, and stay on screen this many times as long. */
const EVENT_DWELL = 3;
const FLAT_OUT_STEPS = 1 << 21;

/** Moves a player on as time passes. At speed it drops steps; it never queues them. */
export class Playback {
  playing = false;
  speed = 1;
  readonly #task = new Task();

  /** How long the next step may take. */
  interval({ finale }: Player): number {
    return finale ? ANSWER_MOVE_MS / Math.min(Math.max(1, this.speed / 4), 4) : 1000 / this.speed;
  }

  /** Runs or rests, as `playing` and the circumstances now ask. */
  update(
    player: Player | undefined,
    settings: () => Settings,
    visible: boolean,
    changed: () => void,
  ): void {
    if (!this.playing || !player || !visible || player.quiz) this.#task.cancel();
    else if (!this.#task.running)
      void this.#task.start((signal) => this.#run(player, settings, signal)).then(changed);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.reset();
  }

  /** Starts its timing afresh. */
  reset(): void {
    this.#task.cancel();
  }

  async #run(player: Player, settings: () => Settings, signal: AbortSignal): Promise<void> {
    let last = performance.now();
    while (!player.atEnd || settings().loop) {
      const { step } = player.scene;
      const event =
        !player.finale &&
        this.speed <= 30 &&
        (step.outcome === "goal" || (step.round > 0 && !step.path.length));
      const wait = player.atEnd ? LOOP_REST_MS : this.interval(player) * (event ? EVENT_DWELL : 1);
      await sleep(wait, signal);
      // A tab in the background gets no frames, and must not make up for them.
      const elapsed = Math.min(performance.now() - last, 100);
      last = performance.now();
      const due = Number.isFinite(this.speed)
        ? Math.round((elapsed * this.speed) / 1000)
        : Math.max(player.session.survey.nodes - 1 - step.index, FLAT_OUT_STEPS);
      await (player.atEnd
        ? player.goTo(0, { animate: false })
        : player.forward(this.speed > 30 ? Math.max(1, due) : 1));
      signal.throwIfAborted();
    }
    this.playing = false;
  }
}
