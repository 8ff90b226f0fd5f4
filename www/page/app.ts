import { dashed, type TextSpec } from "../api/spec.ts";
import { SPEC_NAMES } from "../element/attributes.ts";
import type { IdaStarElement } from "../element/index.ts";
import { type Language, languageOf } from "../messages/language.ts";
import { PAGE_MESSAGES, type PageMessages } from "../messages/page.ts";
import { exampleOf } from "../puzzles/index.ts";
import {
  type Attributes,
  applyAttributes,
  attributesOf,
  formatLink,
  type Link,
  parseLink,
} from "./link.ts";

/** Browsers refuse to rewrite the address more than a few times a second. */
const ADDRESS_EVERY_MS = 400;

export type Tool = "compare" | "judge" | "share";

export const specAttributes = (spec: TextSpec): Attributes =>
  Object.fromEntries(
    Object.entries(spec).flatMap(([name, value]) => (value ? [[dashed(name), value]] : [])),
  );

/** The page's state, kept in step with its address. */
export class App {
  readonly widget: IdaStarElement = document.createElement("ida-star");
  readonly changed: () => void;
  lesson: string | undefined;
  embed = false;
  newerLink = false;
  presenting = false;
  tool: Tool | undefined;
  /** Only once the reader or a link has chosen. */
  #language: Language | undefined;
  /** So that coming back to a puzzle finds it as it was left. */
  readonly #lastSpecs = new Map<string, TextSpec>();
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(changed: () => void) {
    this.changed = changed;
    this.#follow();
    addEventListener("popstate", () => this.#follow());
    addEventListener("beforeunload", () => this.#record("replaceState"));
    this.widget.addEventListener("change", () => {
      // A link's range is of the link's search.
      if (!this.embed && this.widget.range) Object.assign(this.widget, { range: null, step: 0 });
      this.#record("pushState");
    });
    this.widget.addEventListener("step", () => {
      // A step taken by hand is in the address at once, in case a reload follows.
      if (this.#addressTimer === undefined) this.#record("replaceState");
      this.#addressTimer ??= setTimeout(() => {
        this.#addressTimer = undefined;
        this.#record("replaceState");
      }, ADDRESS_EVERY_MS);
    });
  }

  get language(): Language {
    return this.#language ?? languageOf(navigator.language);
  }

  get say(): PageMessages {
    return PAGE_MESSAGES[this.language];
  }

  /** What restores the widget as it is now. */
  get attributes(): Attributes {
    const { editable: _, step: __, ...attributes } = attributesOf(this.widget);
    const { step } = this.widget;
    return {
      ...attributes,
      ...(step > 0 && { step: String(step) }),
      ...(this.#language && { lang: this.#language }),
    };
  }

  get link(): Link {
    if (!this.lesson) return { attributes: this.attributes };
    return { lesson: this.lesson, attributes: this.#language ? { lang: this.#language } : {} };
  }

  #follow(): void {
    const { attributes, lesson, embed = false, newer } = parseLink(location.hash);
    const { lang, ...rest } = attributes;
    this.#language = lang ? languageOf(lang) : undefined;
    [this.lesson, this.embed, this.newerLink, this.tool] = [lesson, embed, newer, undefined];
    if (!lesson || !this.widget.puzzle) {
      const { puzzle, input } = exampleOf(rest.puzzle ?? "rotation");
      applyAttributes(this.widget, {
        puzzle,
        input,
        step: "0",
        ...rest,
        ...(!embed && { editable: "" }),
      });
    }
    this.changed();
  }

  #record(how: "pushState" | "replaceState"): void {
    const hash = formatLink(this.link);
    try {
      if (!this.embed && hash !== location.hash) history[how](null, "", hash);
    } catch {
      // A sandboxed frame has no history to keep.
    }
    if (how === "pushState") this.changed();
  }

  /** Makes a change that Back undoes. */
  #navigate(change: () => void): void {
    this.#record("replaceState");
    this.tool = undefined;
    change();
    this.#record("pushState");
  }

  open(spec: TextSpec): void {
    this.#navigate(() => {
      const now = this.widget.stage.spec;
      const kept = Object.entries(attributesOf(this.widget)).filter(
        ([name]) => name !== "range" && !SPEC_NAMES.map(dashed).includes(name),
      );
      if (!this.widget.stage.error) this.#lastSpecs.set(now.puzzle, now);
      this.lesson = undefined;
      // A link's settings are kept, unless they are what is wrong.
      applyAttributes(this.widget, {
        ...(this.widget.stage.error ? { editable: "" } : Object.fromEntries(kept)),
        ...specAttributes(spec),
        step: "0",
      });
    });
  }

  openPuzzle(puzzle: string): void {
    if (puzzle !== this.widget.puzzle || this.widget.stage.error)
      this.open(this.#lastSpecs.get(puzzle) ?? exampleOf(puzzle));
  }

  openLesson(scene: string | undefined): void {
    this.widget.pause();
    this.#navigate(() => {
      this.lesson = scene;
    });
  }

  openTool(tool: Tool | undefined): void {
    if (tool) this.widget.pause();
    this.tool = tool;
    this.changed();
  }

  switchLanguage(): void {
    this.#language = this.language === "en" ? "zh" : "en";
    this.#record("replaceState");
    this.changed();
  }
}
