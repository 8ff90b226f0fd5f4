// All work shares one budget, so any number of calls at once, or in a row, never hold up the page.

import { callCore } from "./error.ts";

/** How long the core may work before the page gets a turn. */
const SLICE_MS = 5;

export interface WorkOptions<Progress> {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called between slices. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

const awaitingTask: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** A new task, without the 4 ms that nested timers wait. An open channel would keep Node alive. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.onmessage = () => awaitingTask.shift()?.();
    }
    awaitingTask.push(resolve);
    channel.port2.postMessage(0);
  });
}

const awaitingSlice: (() => void)[] = [];
/** When the open slice runs out. It stays open until the page has had its turn. */
let deadline: number | undefined;

function openSlice(): number {
  void nextTask().then(() => {
    deadline = awaitingSlice.length ? openSlice() : undefined;
    awaitingSlice.shift()?.();
  });
  return performance.now() + SLICE_MS;
}

/** Calls `work` slice by slice until it gives something other than undefined. */
export async function inSlices<T, Progress>(
  work: (ms: number) => T | undefined,
  { signal, onProgress }: WorkOptions<Progress> = {},
  progress?: () => Progress,
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    deadline ??= openSlice();
    const left = deadline - performance.now();
    if (left > 0) {
      const result = callCore(() => work(left));
      if (result !== undefined) return result;
      onProgress?.(progress?.() as Progress);
    }
    await new Promise<void>((wake) => awaitingSlice.push(wake));
  }
}
