import { loadCore } from "../api/core.ts";
import { describeError } from "../api/error.ts";
import { nextSlice } from "../api/slices.ts";
import type { TextSpec } from "../api/spec.ts";
import { MESSAGES, type Messages } from "../messages/element.ts";
import type { Language } from "../messages/language.ts";
import type { Trail } from "../puzzles/view.ts";
import { DEFAULTS, type Settings } from "./attributes.ts";
import { Draft, moveByHand } from "./editing.ts";
import { Motion } from "./motion.ts";
import { Playback } from "./playback.ts";
import { Player, type PlayerHost } from "./player.ts";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";
import { Task } from "./task.ts";
import { Timeline } from "./timeline/timeline.ts";

/** How the stage tells the element what the reader did. */
export interface Outlet {
  emit(type: string, detail: unknown): void;
  /** Writes attributes by their properties' names. */
  write(values: Record<string, string | boolean | undefined>): void;
  /** Writes one attribute that is no edit. */
  reflect(name: string, value: string): void;
}

/** All that lives inside the element's shadow root. The panels draw it and act on it. */
export class Stage implements PlayerHost {
  readonly root: ShadowRoot;
  readonly outlet: Outlet;
  readonly playback = new Playback();
  readonly timeline = new Timeline(this);
  readonly screen = new Screen(this);
  readonly draft = new Draft();
  settings: Settings = DEFAULTS;
  language: Language = "en";
  /** As the attributes give it. */
  spec: TextSpec = { puzzle: "", input: "" };
  player: Player | undefined;
  error: Error | undefined;
  /** Off screen it neither plays nor measures. */
  visible = false;
  readonly #opening = new Task();
  #handMove: Trail | undefined;
  /** The step to open at, while there is no player for `spec` to ask. */
  #awaitedStep: number | undefined;

  constructor(root: ShadowRoot, outlet: Outlet) {
    this.root = root;
    this.outlet = outlet;
  }

  get say(): Messages {
    return MESSAGES[this.language];
  }

  describe(error: Error): string {
    return describeError(error, this.say.faults);
  }

  emit(type: string, detail: unknown): void {
    this.outlet.emit(type, detail);
  }

  fail(error: Error, step: number): void {
    this.close(step);
    this.error = error;
    this.playback.playing = false;
    this.emit("error", error);
    this.changed();
  }

  motionMs(): number {
    const { playback, player } = this;
    return playback.playing && player ? playback.interval(player) * 0.7 : Number.POSITIVE_INFINITY;
  }

  get step(): number {
    return this.#awaitedStep ?? this.player?.wanted ?? 0;
  }

  async goTo(step: number): Promise<void> {
    if (this.#awaitedStep === undefined) await this.player?.goTo(step);
    else this.#awaitedStep = step;
  }

  /** Opens `spec` at a step. The old picture stays until the new one is ready. */
  open(step: number): Promise<void> {
    this.#awaitedStep = step;
    return this.#opening.start(async (signal) => {
      await loadCore();
      await nextSlice();
      signal.throwIfAborted();
      const player = await Player.open(
        await Session.open(this.spec, signal, () => this.changed()),
        this,
      );
      if (signal.aborted) return player.free();
      this.#swap(player);
      if (this.#handMove)
        player.motion = new Motion(
          this.#handMove.slice(0, 1),
          this.#handMove,
          player.scene.step.bound,
          400,
        );
      const { motion } = player;
      this.#handMove = undefined;
      player.session.measure(this.visible);
      const arriving = player.goTo(this.step, { animate: false });
      this.#awaitedStep = undefined;
      await arriving;
      player.motion ??= motion;
      if (!player.scene.step.index && !signal.aborted) this.emit("step", player.scene.step);
    });
  }

  /** Frees the search. `step` is where it will open again. */
  close(step: number): void {
    this.#awaitedStep = step;
    this.#opening.cancel();
    this.#swap(undefined);
  }

  #swap(player: Player | undefined): void {
    this.playback.reset();
    this.player?.free();
    this.player = player;
    this.timeline.reset();
    this.changed();
  }

  play(): void {
    const player = this.#awaitedStep === undefined ? this.player : undefined;
    if (player?.atEnd) void player.goTo(0, { animate: false });
    // The first step follows the press at once.
    else if (!this.playback.playing && !player?.finale) void player?.forward();
    this.#setPlaying(!this.error);
  }

  pause(): void {
    if (this.playback.playing && this.player?.busy) this.player.stop();
    this.#setPlaying(false);
  }

  #setPlaying(playing: boolean): void {
    this.playback.playing = playing;
    this.playback.reset();
    this.changed();
  }

  setSpeed(speed: number): void {
    this.playback.setSpeed(speed);
    this.outlet.reflect("speed", Number.isFinite(speed) ? String(speed) : "max");
  }

  /** Takes what the reader typed or chose, if the core accepts it. */
  edit(fields: Record<string, string>, base: TextSpec = this.spec): void {
    Object.assign(this.draft.fields, fields);
    const spec = this.draft.accept(base);
    if (spec)
      this.outlet.write({
        ...Object.fromEntries(Object.keys(this.spec).map((name) => [name, ""])),
        ...spec,
      });
    this.changed();
  }

  moveByHand(input: string, label: string): void {
    const moved = moveByHand({ ...this.spec, input }, label);
    this.#handMove = moved.trail;
    this.draft.clear();
    this.edit({ input: moved.input });
  }

  changed(): void {
    this.screen.drawSoon();
  }

  /** Starts or stops background work to suit the state, and draws it. */
  draw(): void {
    const { player, visible } = this;
    player?.session.measure(visible);
    this.playback.update(
      player,
      () => this.settings,
      visible,
      () => this.changed(),
    );
    this.screen.draw();
  }
}
