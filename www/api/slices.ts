import { callCore } from "./error.ts";

/** How long the core may work before the page gets a turn. */
export const SLICE_MS = 5;

export interface WorkOptions<Progress> {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called between slices. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** A new task, without the 4 ms that nested timers wait. An open channel would keep Node alive. */
export function nextSlice(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.onmessage = () => waiting.shift()?.();
    }
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });
}

/** Calls `work` slice by slice until it gives something other than undefined. */
export async function inSlices<T, Progress>(
  work: (ms: number) => T | undefined,
  { signal, onProgress }: WorkOptions<Progress> = {},
  progress?: () => Progress,
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const result = callCore(() => work(SLICE_MS));
    if (result !== undefined) return result;
    if (progress) onProgress?.(progress());
    await nextSlice();
  }
}
