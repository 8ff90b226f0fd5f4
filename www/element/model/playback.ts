// Playing is asking for the next step as time passes. At speed it drops steps; it never queues them.

import { hasEnded } from "./derived.ts";
import type { State } from "./state.ts";
import type { Store } from "./store.ts";

const ANSWER_MOVE_MS = 750;
const LOOP_REST_MS = 1500;
/** A new round and an answer are events, and stay on screen this many times as long. */
const EVENT_DWELL = 3;
/** Any faster, and several steps are taken at a time. */
const FASTEST_ONE_BY_ONE = 30;
const FLAT_OUT_STEPS = 1 << 21;
/** A tab in the background gets no frames, and must not make up for them. */
const LONGEST_FRAME_MS = 100;

/** How long the next step may take. */
export function intervalOf({ shown, request }: State): number {
  const { speed } = request.settings;
  return shown?.answer ? ANSWER_MOVE_MS / Math.min(Math.max(1, speed / 4), 4) : 1000 / speed;
}

/** Waits `ms`, or else for the next frame if that is about as soon. */
const sleep = (ms: number): Promise<unknown> =>
  new Promise((wake) =>
    ms > 20 ? setTimeout(wake, Math.min(ms, 2 ** 30)) : requestAnimationFrame(wake),
  );

export async function playOn(store: Store, signal: AbortSignal): Promise<void> {
  const { state, commands } = store;
  const { shown, findings, request } = state;
  const { speed, loop } = request.settings;
  const [ended, slow] = [hasEnded(state), speed <= FASTEST_ONE_BY_ONE];
  if (!shown || (ended && !loop)) return commands.pause();

  const { index, outcome, round, path } = shown.moment.step;
  const isEvent = slow && !shown.answer && (outcome === "goal" || (round > 0 && !path.length));
  const since = request.target.askedAt ?? performance.now();
  await sleep(ended ? LOOP_REST_MS : intervalOf(state) * (isEvent ? EVENT_DWELL : 1));
  signal.throwIfAborted();
  if (ended) return commands.play();
  const now = performance.now();
  const elapsed = Math.min(now - since, LONGEST_FRAME_MS);
  const due = Number.isFinite(speed)
    ? Math.round((elapsed * speed) / 1000)
    : Math.max((findings?.survey.nodes ?? 0) - 1 - index, FLAT_OUT_STEPS);
  commands.advance(slow ? 1 : Math.max(1, due), now);
}
