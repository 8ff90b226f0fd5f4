type Work = (signal: AbortSignal) => Promise<unknown>;

/** A slot for one piece of background work. Starting another cancels the one before. */
export class Job {
  /** Settles when the latest work has. It resolves quietly if that was cancelled. */
  done: Promise<unknown> = Promise.resolve();
  #controller: AbortController | undefined;
  #key: unknown[] = [];

  get running(): boolean {
    return this.#controller !== undefined;
  }

  start(work: Work): Promise<unknown> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    this.done = work(controller.signal)
      .catch((error) => controller.signal.aborted || Promise.reject(error))
      .finally(() => {
        if (this.#controller === controller) this.#controller = undefined;
      });
    return this.done;
  }

  /** Starts the work afresh whenever a part of its key changes, and cancels it if there is no key. */
  follow(key: unknown[] | false | undefined, work: Work): void {
    const [before, now] = [this.#key, key || []];
    if (now.length === before.length && now.every((part, i) => part === before[i])) return;
    this.#key = now;
    if (key) void this.start(work);
    else this.cancel();
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = undefined;
  }
}
