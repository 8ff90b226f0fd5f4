// Present mode, and the keys of the page as a whole.

import { LAST_STEP } from "../api/steps.ts";
import { readSettings } from "../element/attributes.ts";
import type { IdaStarElement } from "../element/index.ts";
import type { App } from "./app.ts";
import { turnScene } from "./lesson.ts";

export function setPresenting(app: App, presenting: boolean): void {
  app.presenting = presenting;
  // Where full screen is refused, the larger type is still worth having.
  const request = presenting
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  request?.catch(() => {});
  app.changed();
}

/** Only one that has a last step. */
function rangeOf(figure: IdaStarElement | null): [number, number] | undefined {
  const { range } = readSettings(figure?.toAttributes() ?? {});
  return range[1] < LAST_STEP ? range : undefined;
}

/** In the lesson, a clicker steps through a figure's range, or plays one that has none, and then turns the scene. */
function click(app: App, event: KeyboardEvent): void {
  const by = { PageDown: 1, PageUp: -1 }[event.key];
  if (!by || !app.lesson) return;
  const figure = document.querySelector("ida-star");
  const range = rangeOf(figure);
  if (figure && range && (by > 0 ? !figure.ended : figure.step > range[0])) return;
  event.preventDefault();
  event.stopPropagation();
  if (by > 0 && !range && figure?.step === 0) figure.play();
  else turnScene(app, by);
  // Going back undoes one click, so it lands at the end of the scene before.
  queueMicrotask(() => {
    const earlier = document.querySelector("ida-star");
    if (by < 0 && earlier && earlier !== figure && rangeOf(earlier)) earlier.step = LAST_STEP;
  });
}

export function listenForKeys(app: App): void {
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement ?? setPresenting(app, false),
  );
  document.addEventListener("keydown", (event) => click(app, event), { capture: true });
  // On its own page the widget gets the keys that nothing else wants.
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (event.key === "Escape" && app.presenting) setPresenting(app, false);
    if (
      app.tool ||
      target.closest("ida-star, input") ||
      (event.key === " " && target.closest("button"))
    )
      return;
    const { key, ctrlKey, metaKey, altKey } = event;
    const copy = new KeyboardEvent("keydown", { key, ctrlKey, metaKey, altKey, cancelable: true });
    if (document.querySelector("ida-star")?.dispatchEvent(copy) === false) event.preventDefault();
  });
}
