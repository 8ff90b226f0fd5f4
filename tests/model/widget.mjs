// The element's model with no element around it.
import { expect } from "@playwright/test";
import { attributesOf, stepOf } from "../../build/element/model/derived.js";
import { eventsBetween } from "../../build/element/model/events.js";
import { Model } from "../../build/element/model/model.js";
import { viewOf } from "../../build/element/model/view.js";

globalThis.requestAnimationFrame ??= setImmediate;

const AROUND = { language: "en", treeSize: [600, 340], timelineWidth: 600, progress: 1 };

/** Opens attributes written as in a link. Events are gathered after every change of state. */
export function widgetAt(link, source) {
  const events = [];
  let told;
  const model = new Model(() => {
    const [before, after] = [told, model.state];
    told = after;
    events.push(...eventsBetween(before, after).filter(([type]) => type !== "update"));
  });
  told = model.state;
  const widget = {
    ...model.commands,
    model,
    events,
    set: (link) => model.commands.configure(Object.fromEntries(new URLSearchParams(link))),
    link: () =>
      Object.entries(attributesOf(model.state))
        .map((pair) => pair.join("="))
        .join("&"),
    step: () => stepOf(model.state),
    view: () => viewOf(model.state, model.commands, AROUND),
    /** Gives the view of the search once the status is `name`. */
    async until(name = "shown") {
      await expect.poll(() => model.state.status.name, { intervals: [2] }).toBe(name);
      return widget.view().search;
    },
  };
  if (source) model.copy(source.model);
  else widget.set(link);
  widget.start();
  return widget;
}
