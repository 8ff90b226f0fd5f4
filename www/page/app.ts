import { IdaStarError } from "../api/error.ts";
import type { TextSpec } from "../api/spec.ts";
import {
  type Attributes,
  applyAttributes,
  readSettings,
  type Settings,
  specAttributes,
} from "../element/attributes.ts";
import type { IdaStarElement } from "../element/index.ts";
import { type Language, languageOf } from "../messages/language.ts";
import { PAGE_MESSAGES, type PageMessages } from "../messages/page.ts";
import { exampleOf } from "../puzzles/index.ts";
import { formatLink, type Link } from "../shared/link.ts";
import { parseLink } from "./link.ts";

/** Browsers refuse to rewrite the address more than a few times a second. */
const ADDRESS_EVERY_MS = 400;

export type ToolName = "compare" | "judge" | "key" | "ownH" | "share";

/** The page's state, kept in step with its address. */
export class App {
  readonly widget: IdaStarElement = document.createElement("ida-star");
  readonly changed: () => void;
  lesson: string | undefined;
  /** As a link names it. A scene that is on only one way overrules it. */
  way: string | undefined;
  embed = false;
  /** Compare's table, where that is embedded in place of the widget. */
  table: HTMLElement | undefined;
  newerLink = false;
  presenting = false;
  /** Until the search has left its first step, or is other than plain IDA*. */
  isNewcomer = true;
  tool: ToolName | undefined;
  /** Only once the reader or a link has chosen. */
  #language: Language | undefined;
  /** So that coming back to a puzzle finds it as it was left. */
  readonly #lastSpecs = new Map<string, TextSpec>();
  /** The spec that the address was opened with. */
  #linkedSpec = "";
  /** A text area changes the search at each key, and Back undoes them all at once. */
  #typing: "begun" | "recorded" | undefined;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(changed: () => void) {
    this.changed = changed;
    this.#follow();
    addEventListener("popstate", () => this.#follow());
    addEventListener("beforeunload", () => this.#record("replaceState"));
    this.widget.addEventListener("change", () => {
      // A link's range is of the link's search.
      const isOther = this.#settings.specKey !== this.#linkedSpec;
      if (!this.embed && this.widget.range && isOther)
        Object.assign(this.widget, { range: null, step: 0 });
      this.#record(this.#typing === "recorded" ? "replaceState" : "pushState");
      this.#typing &&= "recorded";
    });
    this.widget.addEventListener("beforeinput", (event) => {
      if (event.composedPath()[0] instanceof HTMLTextAreaElement) this.#typing ??= "begun";
    });
    for (const type of ["focusout", "pointerdown"]) {
      this.widget.addEventListener(type, () => {
        this.#typing = undefined;
      });
    }
    this.widget.addEventListener("update", () => {
      this.#noteProgress();
      // A change by hand is in the address before a reload could follow, but after any new entry.
      if (this.#addressTimer === undefined) queueMicrotask(() => this.#record("replaceState"));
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
    const { editable: _, ...attributes } = this.widget.toAttributes();
    return { ...attributes, ...(this.#language && { lang: this.#language }) };
  }

  get #settings(): Settings {
    return readSettings(this.widget.toAttributes());
  }

  get spec(): TextSpec {
    return this.#settings.spec;
  }

  /** Whether an attribute is at fault. A puzzle that merely has no answer is worth keeping. */
  get #isUnreadable(): boolean {
    const { error } = this.widget;
    return error instanceof IdaStarError && !!error.fault.field;
  }

  get link(): Link {
    if (!this.lesson) return { attributes: this.attributes };
    return {
      lesson: this.lesson,
      way: this.way,
      attributes: this.#language ? { lang: this.#language } : {},
    };
  }

  #follow(): void {
    const { attributes, lesson, way, embed: alone, newer } = parseLink(location.hash);
    const embed = alone !== undefined;
    this.way = way;
    this.table = alone === "compare" ? document.createElement("ida-star-compare") : undefined;
    if (this.table) applyAttributes(this.table, attributes);
    const { lang, ...rest } = attributes;
    this.#language = lang ? languageOf(lang) : undefined;
    [this.lesson, this.embed, this.newerLink, this.tool] = [lesson, embed, newer, undefined];
    if (!lesson || !this.widget.puzzle) {
      applyAttributes(this.widget, {
        ...specAttributes(readSettings(rest).spec),
        step: "0",
        ...rest,
        ...(!embed && { editable: "" }),
      });
      this.#linkedSpec = this.#settings.specKey;
    }
    this.#noteProgress();
    this.changed();
  }

  #noteProgress(): void {
    const { step, answer, algorithm, versus } = this.widget.toAttributes();
    if (!this.isNewcomer || !(step || answer || algorithm || versus)) return;
    this.isNewcomer = false;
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
      const { range: _, answer: __, move: ___, ...kept } = this.widget.toAttributes();
      if (!this.#isUnreadable) this.#lastSpecs.set(this.spec.puzzle, this.spec);
      this.lesson = undefined;
      // A link's settings are kept, unless they are what is wrong.
      applyAttributes(this.widget, {
        ...(this.#settings.error ? { editable: "" } : kept),
        ...specAttributes(spec),
        step: "0",
      });
    });
  }

  openPuzzle(puzzle: string): void {
    if (puzzle !== this.spec.puzzle || this.#isUnreadable)
      this.open(this.#lastSpecs.get(puzzle) ?? exampleOf(puzzle));
  }

  openLesson(scene: string | undefined, way?: string): void {
    this.widget.pause();
    this.#navigate(() => {
      [this.lesson, this.way] = [scene, way];
    });
  }

  openTool(tool: ToolName | undefined): void {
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
