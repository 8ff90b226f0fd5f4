import type { Commands } from "./commands.ts";
import type { State } from "./state.ts";

/** Quicker work shows no progress, which would only flicker. */
const REPORT_EVERY_MS = 150;

/** The model, as its background work sees it. */
export interface Store {
  readonly state: State;
  readonly commands: Commands;
  readonly patienceMs: number;
  /** The request is for commands alone to change. */
  set(change: Partial<Omit<State, "request">>): void;
}

/** Calls `report` now and then, with the time since it last did. */
export function throttled(report: (elapsedMs: number) => void): () => void {
  let last = performance.now();
  return () => {
    const elapsed = performance.now() - last;
    if (elapsed < REPORT_EVERY_MS) return;
    last += elapsed;
    report(elapsed);
  };
}
