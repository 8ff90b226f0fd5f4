import type { Scene } from "../../build/full/core.js";
import type { Answer, Progress } from "../api/instance.ts";
import { solve } from "../api/search.ts";
import type { Trail } from "../puzzles/view.ts";
import type { Settings } from "./attributes.ts";
import { type Audit, audit, type Finale, finaleOf } from "./finale.ts";
import { Motion } from "./motion.ts";
import { type Topic, topicFor } from "./questions.ts";
import type { Session } from "./session.ts";
import { Task } from "./task.ts";

export const SIBLING_ROWS = 6;
const SIBLINGS_EACH_WAY = 7;
/** A step that takes longer than this to reach may never come, so the reader is asked. */
const PATIENCE_MS = 8000;
/** Quicker work shows no progress, which would only flicker. */
const QUIET_MS = 150;

export interface PlayerHost {
  settings: Settings;
  /** How long a motion may take, if it is to end before the next step. */
  motionMs(): number;
  changed(): void;
  emit(type: string, detail: unknown): void;
  pause(): void;
}

export interface Quiz {
  topic: Topic;
  /** The reader's choice, or -1 if it was only revealed. */
  choice?: number;
}

/** What is on show, and every way to move it. Only the latest request counts. */
export class Player {
  readonly session: Session;
  scene: Scene;
  finale: Finale | undefined;
  motion: Motion | undefined;
  quiz: Quiz | undefined;
  /** Of a weighted search, once it has ended. */
  audit: Audit | undefined;
  /** Set while a request is taking long. */
  busy: (Progress & { solving: boolean }) | undefined;
  /** Why the last request failed. The search itself is unharmed. */
  failure: Error | undefined;
  /** The step last asked for, which may be ahead of the scene. */
  wanted: number;
  /** A request that was given up for taking too long. */
  #resume: (() => unknown) | undefined;
  readonly #host: PlayerHost;
  readonly #request = new Task();
  readonly #auditing = new Task();

  static async open(session: Session, host: PlayerHost): Promise<Player> {
    const scene = await session.run.scene(0, 0, 0);
    session.refresh();
    return new Player(session, scene as Scene, host);
  }

  private constructor(session: Session, scene: Scene, host: PlayerHost) {
    this.session = session;
    this.scene = scene;
    this.wanted = 0;
    this.#host = host;
  }

  get trail(): Trail {
    return this.finale ? this.finale.trail.slice(0, this.finale.shown + 1) : this.scene.nodes;
  }

  /** The topic of a question that has not been answered yet. */
  get secret(): Topic | undefined {
    return this.quiz?.choice === undefined ? this.quiz?.topic : undefined;
  }

  /** Whether there is nothing more to step forward to. */
  get atEnd(): boolean {
    const { finale, scene, session } = this;
    if (this.#request.running) return false;
    if (finale) return finale.shown === finale.path.length;
    const overflowed =
      session.survey.stage === "overflowed" && scene.step.index >= session.survey.nodes - 1;
    const last = this.#host.settings.range[1];
    return overflowed || scene.step.index >= last || (this.#atLastStep && Number.isFinite(last));
  }

  get #atLastStep(): boolean {
    const { stage, nodes } = this.session.survey;
    return stage === "complete" && this.scene.step.index === nodes - 1;
  }

  /** Runs a request, with progress if it takes long. */
  async #attempt(
    solving: boolean,
    work: (options: { signal: AbortSignal; onProgress(progress: Progress): void }) => Promise<void>,
  ): Promise<void> {
    const began = performance.now();
    let shownAt = began;
    const onProgress = (progress: Progress): void => {
      if (performance.now() - shownAt < QUIET_MS) return;
      shownAt = performance.now();
      this.busy = { ...progress, solving };
      this.session.refresh();
      this.#host.changed();
      if (solving || this.session.urged || shownAt - began < PATIENCE_MS) return;
      this.stop();
      this.#resume = () => this.#attempt(solving, work);
      this.session.stalled = true;
    };
    this.#resume = undefined;
    this.failure = undefined;
    await this.#request
      .start((signal) => work({ signal, onProgress }))
      .catch((error) => {
        this.failure = error;
        this.#host.pause();
        this.#host.emit("error", error);
      });
    if (!this.#request.running) this.stop();
  }

  goOn(): void {
    this.session.urged = true;
    this.session.stall(false);
    this.#resume?.();
  }

  /** Gives up on the request in progress, if any. */
  stop(): void {
    this.#request.cancel();
    this.busy = undefined;
    this.wanted = this.scene.step.index;
    this.#host.changed();
  }

  /** Makes a change to what is shown, and the motion that leads there. */
  #present(animate: boolean, change: () => void): void {
    const [from, bound] = [this.trail, this.scene.step.bound];
    change();
    this.motion = animate ? new Motion(from, this.trail, bound, this.#host.motionMs()) : undefined;
    this.#host.changed();
  }

  /** Goes to a step, or to one that has to be looked for. Past the end means the last. */
  goTo(
    target: number | ((options: object) => Promise<number | undefined>),
    { animate = true, ask = false } = {},
  ): Promise<void> {
    const [first, last] = this.#host.settings.range;
    const within = (index: number): number =>
      Math.max(first, Math.min(index, last, Number.MAX_SAFE_INTEGER));
    if (typeof target === "number") this.wanted = within(target);
    const { session } = this;
    return this.#attempt(false, async (options) => {
      const sceneAt = (index: number): Promise<Scene | undefined> =>
        session.run.scene(index, SIBLING_ROWS, SIBLINGS_EACH_WAY, options);
      const find = async (): Promise<Scene | undefined> =>
        sceneAt(within(typeof target === "number" ? target : ((await target(options)) ?? last)));
      // An overflow ends the search too, and the survey says so.
      let scene = await find().catch((error) => {
        if (error?.fault?.code !== "overflow") throw error;
      });
      options.signal.throwIfAborted();
      session.refresh();
      scene ??= await sceneAt(session.survey.nodes - 1);
      options.signal.throwIfAborted();
      if (scene) this.#arrive(scene, animate, ask);
    });
  }

  #arrive(scene: Scene, animate: boolean, ask: boolean): void {
    const before = this.scene;
    const topic =
      ask && scene.step.index > before.step.index
        ? topicFor(this.session, before, scene)
        : undefined;
    // A question about the bound holds the old round on screen, and is put only once.
    const hold = topic === "bound" && this.quiz?.topic !== "bound";
    this.quiz = topic && (hold || topic !== "bound") ? { topic } : undefined;
    if (hold) return;
    this.#present(animate, () => {
      this.scene = scene;
      this.finale = undefined;
    });
    this.session.lookUp(scene.goals, scene.input);
    if (scene.step.index !== before.step.index) this.#host.emit("step", scene.step);
    if (scene.step.round !== before.step.round)
      this.#host.emit("round", { round: scene.step.round, bound: scene.step.bound });
  }

  /** Moves on by `steps`. From the last step it goes on into the answer. */
  async forward(steps = 1): Promise<void> {
    const { finale, session } = this;
    if (this.secret) return this.choose(-1);
    if (this.atEnd) return;
    if (finale) return this.showMoves(finale.shown + 1);
    if (this.#atLastStep && session.survey.answer)
      return this.#finish(session.survey.answer, session.weighted);
    const ask = this.#host.settings.predict;
    return this.goTo(this.wanted + (ask ? 1 : steps), { animate: steps === 1, ask });
  }

  async back(): Promise<void> {
    if (this.finale?.shown) return this.showMoves(this.finale.shown - 1);
    return this.goTo(this.wanted - (this.finale ? 0 : 1));
  }

  choose(choice: number): void {
    if (this.quiz && this.secret) this.quiz.choice = choice;
    this.#host.changed();
  }

  showMoves(shown: number): void {
    const { finale } = this;
    if (finale) this.#present(true, () => Object.assign(finale, { shown }));
  }

  showAnswer(): Promise<void> {
    return this.#attempt(true, async (options) => {
      const answer = await solve(this.session.spec, options);
      options.signal.throwIfAborted();
      this.#finish(answer, false);
    });
  }

  #finish({ path, cost }: Answer, weighted: boolean): void {
    this.quiz = undefined;
    this.#present(false, () => {
      this.finale = finaleOf(this.session, { path, cost }, weighted);
    });
    this.#host.emit("solution", { path, cost, best: !weighted });
    if (!weighted || this.audit) return;
    void this.#auditing.start(async (signal) => {
      this.audit = await audit(this.session, cost, signal);
      this.#host.changed();
    });
  }

  free(): void {
    this.#request.cancel();
    this.#auditing.cancel();
    this.session.free();
  }
}
