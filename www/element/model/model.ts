import { Job } from "../../api/job.ts";
import { type Change, COMMANDS, type Commands } from "./commands.ts";
import { pinnedTarget } from "./derived.ts";
import { INITIAL, type Request, type State } from "./state.ts";
import type { Store } from "./store.ts";
import { WORK } from "./work.ts";

/** A step that takes longer than this to reach may never come, so the reader is asked. */
const PATIENCE_MS = 8000;

/** One widget's state, the commands that change its request, and the work that follows. */
export class Model implements Store {
  state = INITIAL;
  patienceMs = PATIENCE_MS;
  readonly commands = Object.fromEntries(
    Object.entries(COMMANDS).map(([name, command]) => [
      name,
      (...args: unknown[]) =>
        this.#ask((command as (state: State, ...args: unknown[]) => Change)(this.state, ...args)),
    ]),
  ) as Commands;

  readonly #jobs = WORK.map((work) => [work, new Job()] as const);
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  #ask(change: Change): void {
    const { request } = this.state;
    const entries = Object.entries(change ?? {}) as [keyof typeof request, unknown][];
    if (entries.some(([name, value]) => value !== request[name]))
      this.set({ request: { ...request, ...change } });
  }

  set(change: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, ...change };
    this.state.shown?.search.retain();
    before.shown?.search.release();
    for (const [{ key, run }, job] of this.#jobs)
      job.follow(key(this.state), (signal) => run(this, signal));
    this.#changed();
  }

  /** Takes on another model's state, and shares its search. It never stops to ask the reader. */
  copy({ state }: Model): void {
    const request: Request = {
      ...state.request,
      ...{ playing: false, visible: false, mayWait: false, pointer: undefined },
      target: pinnedTarget(state),
      measuring: state.request.measuring === "briefly" ? "briefly" : "never",
    };
    this.set({ ...state, request });
  }

  /** Resolves when the work that adds to the picture, and is sure to end, has ended. */
  async settled(): Promise<void> {
    const pending = (): Job | undefined =>
      this.#jobs.find(([work, job]) => job.running && work.isAwaited?.(this.state))?.[1];
    for (let job = pending(); job; job = pending()) await job.done;
  }
}
