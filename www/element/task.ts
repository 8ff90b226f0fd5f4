/** A slot for one piece of background work. Starting another cancels the one before. */
export class Task {
  #controller: AbortController | undefined;

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** Resolves quietly if it is cancelled. Other errors reject. */
  async start(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      if (this.#controller === controller) this.#controller = undefined;
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = undefined;
  }
}

/** Waits `ms`, or else for the next frame if that is about as soon. */
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((wake) =>
    ms > 20 ? setTimeout(wake, Math.min(ms, 2 ** 30)) : requestAnimationFrame(wake),
  );
  signal.throwIfAborted();
}
