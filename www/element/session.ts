import type { Setting, Survey } from "../../build/full/core.js";
import { Instance } from "../api/instance.ts";
import { Run } from "../api/run.ts";
import { solve } from "../api/search.ts";
import type { TextSpec } from "../api/spec.ts";
import { VIEWS } from "../puzzles/index.ts";
import type { PuzzleView } from "../puzzles/view.ts";
import { Task } from "./task.ts";

/** A search still going after this much work probably has no practical end. */
const PATIENCE_MS = 3000;
const REPORT_EVERY_MS = 150;
const TRUTH_MS = 120;
const ANSWERS_LISTED = 3;

/** One open search, and all that is learnt about it in the background. */
export class Session {
  readonly view: PuzzleView;
  readonly settings: Setting[];
  /** With every default filled in. */
  readonly spec: TextSpec;
  readonly weighted: boolean;
  readonly run: Run;
  readonly instance: Instance;
  survey: Survey;
  /** Whether measuring was paused for good: by the reader, or for taking too long. */
  stalled = false;
  /** Once told to go on, it stops only when told to. */
  urged = false;
  /** Settles when the latest `lookUp` has. */
  lookingUp: Promise<void> = Promise.resolve();
  /** How many nodes of the last round repeat the one before, where that is known. */
  #repeatedAtLast: number | undefined;
  /** Whether there is nothing left to learn. A seek may end the search before this is so. */
  #measured = false;
  #patience = PATIENCE_MS;
  #truth: [input: string, distance: number] | undefined;
  #answers = new Map<number, string[]>();
  readonly #measuring = new Task();
  readonly #lookingUp = new Task();
  readonly #changed: () => void;

  static async open(spec: TextSpec, signal: AbortSignal, changed: () => void): Promise<Session> {
    const instance = new Instance(spec);
    try {
      await instance.prepare({ signal });
      signal.throwIfAborted();
    } catch (error) {
      instance.free();
      throw error;
    }
    return new Session(spec, instance, changed);
  }

  private constructor(spec: TextSpec, instance: Instance, changed: () => void) {
    this.view = VIEWS.get(spec.puzzle) as PuzzleView;
    this.instance = instance;
    this.settings = instance.settings();
    this.spec = {
      ...spec,
      ...Object.fromEntries(this.settings.map(({ name, value }) => [name, value])),
    };
    this.weighted = instance.core.weight() !== 1;
    this.run = new Run(instance);
    this.survey = this.run.survey();
    this.#changed = changed;
  }

  refresh(): void {
    if (this.survey.stage === "measuring") this.survey = this.run.survey();
  }

  /** Measures in the background while `wanted`, unless it has stalled. */
  measure(wanted: boolean): void {
    if (!wanted || this.stalled) this.#measuring.cancel();
    else if (!this.#measuring.running && !this.#measured)
      void this.#measuring.start((signal) => this.#measure(signal));
  }

  async #measure(signal: AbortSignal): Promise<void> {
    let reported = performance.now();
    const onProgress = (): void => {
      const now = performance.now();
      if (now - reported < REPORT_EVERY_MS) return;
      this.#patience -= now - reported;
      reported = now;
      if (this.#patience < 0 && !this.urged) this.stall(true);
      this.refresh();
      this.#changed();
    };
    // An overflow shows in the survey's stage.
    await this.run.rounds({ signal, onProgress }).catch(() => signal.throwIfAborted());
    signal.throwIfAborted();
    this.refresh();
    await this.#countRepeats(signal);
    this.#measured = true;
    this.#changed();
  }

  stall(stalled: boolean): void {
    this.stalled = stalled;

    this.measure(true);
    this.refresh();
    this.#changed();
  }

  async #countRepeats(signal: AbortSignal): Promise<void> {
    const { rounds, answer, stage } = this.survey;
    const before = rounds.at(-2);
    if (!before || !answer || stage !== "complete") return;
    if (this.view.endless) {
      // A cap drops old nodes too, and nobody counts which.
      if (this.spec.heuristic === "textbook") this.#repeatedAtLast = before.nodes;
      return;
    }
    // The last round stops at its goal, so it repeats only what came up to there.
    const index = (await this.run.find(rounds.length - 2, answer.path, { signal })) ?? 0;
    const step = await this.run.seek(index, { signal });
    const goalItself = step?.round === rounds.length - 2 && `${step.path}` === `${answer.path}`;
    this.#repeatedAtLast = index + Number(goalItself) - before.start;
  }

  /** How many of a round's nodes the round before visited too, once that is known. */
  repeated(round: number): number | undefined {
    const { rounds } = this.survey;
    return round === rounds.length - 1 ? this.#repeatedAtLast : rounds[round - 1]?.nodes;
  }

  /** Looks up what a step's picture can do without: the latest answers, or the true distance. */
  lookUp(goals: number, input: string | undefined): void {
    this.lookingUp = this.#lookingUp.start(async (signal) => {
      if (this.view.endless) await this.#findAnswers(goals, signal);
      else if (input && input !== this.#truth?.[0]) await this.#findTruth(input, signal);
    });
  }

  async #findAnswers(goals: number, signal: AbortSignal): Promise<void> {
    for (const count of this.#answers.keys()) {
      if (Math.abs(count - goals) > 2 * ANSWERS_LISTED) this.#answers.delete(count);
    }
    for (let count = goals; count > Math.max(0, goals - ANSWERS_LISTED); count--) {
      if (this.#answers.has(count)) continue;
      const step = await this.run.seek((await this.run.goal(count, { signal })) ?? 0, { signal });
      this.#answers.set(count, step?.path ?? []);
      this.#changed();
    }
  }

  async #findTruth(input: string, signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + TRUTH_MS;
    const onProgress = (): void => {
      if (performance.now() > deadline) this.#lookingUp.cancel();
    };
    this.#truth = [input, (await solve({ ...this.spec, input }, { signal, onProgress })).cost];
    this.#changed();
  }

  latestAnswers(goals: number): string[][] {
    const counts = Array.from({ length: ANSWERS_LISTED }, (_, i) => goals - ANSWERS_LISTED + 1 + i);
    return counts.map((count) => this.#answers.get(count)).filter((path) => path !== undefined);
  }

  truth(input: string | undefined): number | undefined {
    return input === this.#truth?.[0] ? this.#truth?.[1] : undefined;
  }

  free(): void {
    this.#measuring.cancel();
    this.#lookingUp.cancel();
    this.run.free();
    this.instance.free();
  }
}
