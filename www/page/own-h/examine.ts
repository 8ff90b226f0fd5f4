// Runs a student's code in a worker, which can be stopped whatever that code does.

import packedCore from "#core.wasm";
import runner from "#worker";
import type { TextSpec } from "../../api/spec.ts";
import { MESSAGES } from "../../messages/element.ts";
import { describeFault } from "../../messages/faults.ts";
import type { Language } from "../../messages/language.ts";
import { PAGE_MESSAGES } from "../../messages/page.ts";
import { BEAT_MS, type News } from "./news.ts";

/** Any longer, and a loop that fills an array could take the whole tab's memory. */
const PATIENCE_SECONDS = 1;

export function examine(
  code: string,
  spec: TextSpec,
  language: Language,
  signal: AbortSignal,
  hear: (news: News) => void,
): Promise<void> {
  const say = PAGE_MESSAGES[language].ownH;
  const parts = [`const packedCore="${packedCore}";`, runner];
  const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  const worker = new Worker(url);
  let watchdog: ReturnType<typeof setInterval> | undefined;

  return new Promise<void>((resolve, reject) => {
    const fail = (message: string, line?: number | false): void =>
      reject(new Error(line ? say.onLine(message, line) : message));
    // Beats are counted, not timed, so that a page that was busy or hidden blames nobody.
    let missed = 0;
    const listen = (): void => {
      if (++missed * BEAT_MS > PATIENCE_SECONDS * 1000) fail(say.endless);
    };
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      missed = 0;
      watchdog ??= setInterval(listen, BEAT_MS);
      hear(data);
      if (data.isDone) resolve();
      if (data.hasNoH) fail(say.noFunction);
      if (data.fault) fail(describeFault(data.fault, MESSAGES[language].faults), data.line);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const message = event.message?.replace(/^Uncaught |Failed to execute .*?: /g, "");
      fail(message ?? say.noWorker, event.filename !== url && event.lineno);
    };
    signal.addEventListener("abort", () => resolve());
    worker.postMessage([spec, code]);
  }).finally(() => {
    clearInterval(watchdog);
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
