import { loadCore } from "../api/core.ts";
import { dashed } from "../api/spec.ts";
import { handleKey } from "./actions.ts";
import {
  ATTRIBUTES,
  FLAG_NAMES,
  parseStep,
  readFlag,
  readLanguage,
  readSettings,
  readSpec,
  TEXT_NAMES,
} from "./attributes.ts";
import { Stage } from "./stage.ts";
import css from "./styles/index.css";

/** So that importing this on a server is harmless. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** One sheet for all widgets. A strict CSP would block a <style>. */
let sheet: CSSStyleSheet | undefined;

/** <ida-star>: turns attributes, properties and the life of an element into a stage's. */
export class IdaStarElement extends Base {
  static observedAttributes = ATTRIBUTES;

  static {
    const define = (name: string, get: (element: Element) => unknown): unknown =>
      Object.defineProperty(IdaStarElement.prototype, name, {
        get(this: IdaStarElement) {
          return get(this);
        },
        set(this: IdaStarElement, value: unknown) {
          this.#set(name, value);
        },
      });
    for (const name of TEXT_NAMES) define(name, (element) => element.getAttribute(dashed(name)));
    for (const name of FLAG_NAMES) define(name, (element) => readFlag(element, name));
  }

  declare puzzle: string | null;
  declare input: string | null;
  declare forbid: string | number[] | null;
  declare goal: string | null;
  declare heuristic: string | null;
  declare radius: string | number | null;
  declare weight: string | number | null;
  declare cost: string | null;
  declare skipUndo: string | boolean | null;
  declare range: string | null;
  declare speed: string | number | null;
  declare theme: string | null;
  declare panels: string | null;
  declare autoplay: boolean;
  declare loop: boolean;
  declare editable: boolean;
  declare predict: boolean;

  /** @internal The page reads it, and its exports pose it frame by frame. */
  readonly stage: Stage;
  /** Attributes that have changed since they were last read. */
  readonly #dirty = new Set(ATTRIBUTES);
  /** A step that was asked for, until the stage is told. */
  #pendingStep: string | undefined;
  #started = false;
  #work: Promise<unknown> = Promise.resolve();
  #leave: (() => void) | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    root.adoptedStyleSheets = [sheet];
    const emit = (type: string, detail: unknown): unknown =>
      this.dispatchEvent(new CustomEvent(type, { detail }));
    const write = (values: object): void => {
      for (const [name, value] of Object.entries(values))
        this.#set(name, value === "" ? null : value);
      this.#sync();
      emit("change", this.stage.spec);
    };
    this.stage = new Stage(root, { emit, write });
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.addEventListener(type, (event) => handleKey(this.stage, event));
    }
  }

  /** Resolves when what was last asked for is drawn, and rejects if it cannot be. It starts a widget that is far off screen. */
  get ready(): Promise<void> {
    const ready = (async () => {
      this.#start();
      for (let work: unknown; work !== this.#work || this.#dirty.size; ) {
        this.#sync();
        work = this.#work;
        await work;
        if (!this.isConnected) break;
      }
      this.stage.draw();
      if (this.stage.error) throw this.stage.error;
    })();
    // The widget shows the error too, so nobody is obliged to catch it.
    ready.catch(() => {});
    return ready;
  }

  get step(): number {
    return Number(this.#pendingStep ?? this.stage.step);
  }

  set step(step: number) {
    this.#pendingStep = String(step);
    this.#touch("step");
  }

  get playing(): boolean {
    return this.stage.playback.playing;
  }

  play(): void {
    this.#start();
    this.stage.play();
  }

  pause(): void {
    this.stage.pause();
  }

  #set(name: string, value: unknown): void {
    const flag = FLAG_NAMES.includes(name);
    if (flag ? !value : value === null || value === undefined) this.removeAttribute(dashed(name));
    else this.setAttribute(dashed(name), flag ? "" : String(value));
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "step") this.#pendingStep = value?.trim() || "0";
    if (name === "step" || before !== value) this.#touch(name);
  }

  connectedCallback(): void {
    if (this.#leave) return;
    // Unpacking goes on while the page lays out. A failure is reported when the widget starts.
    loadCore().catch(() => {});
    // A property set before the script arrived hides the real one.
    for (const name of [...TEXT_NAMES, ...FLAG_NAMES, "step"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    const nearby = new IntersectionObserver(
      (entries) => {
        this.stage.visible = entries.at(-1)?.isIntersecting ?? false;
        if (this.stage.visible) this.#start();
        this.stage.changed();
      },
      { rootMargin: "200px" },
    );
    nearby.observe(this);
    const restyle = (): void => this.#touch("lang");
    const host = new MutationObserver(restyle);
    host.observe(document.documentElement, { attributeFilter: ["lang", "class", "data-theme"] });
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", restyle);
    this.#leave = () => {
      nearby.disconnect();
      host.disconnect();
      scheme.removeEventListener("change", restyle);
    };
    // Drawn at once, empty, so that the page does not shift later.
    this.#dirty.add("lang");
    this.#sync();
    this.stage.draw();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return this.#touch("lang");
      this.#leave?.();
      this.#leave = undefined;
      this.#started = false;
      this.stage.visible = false;
      this.stage.close();
    });
  }

  #start(): void {
    if (this.#started || !this.isConnected) return;
    this.#started = true;
    this.#dirty.add("start");
    this.#sync();
  }

  /** Changes made together are read together, so a new puzzle never meets the old input. */
  #touch(name: string): void {
    this.#dirty.add(name);
    queueMicrotask(() => this.#sync());
  }

  #sync(): void {
    const { stage } = this;
    const dirty = new Set(this.#dirty);
    if (!dirty.size || !this.isConnected) return;
    this.#dirty.clear();
    stage.language = readLanguage(this);
    stage.timeline.restyle();
    stage.changed();
    if (dirty.size === 1 && dirty.has("lang")) return;

    const spec = readSpec(this);
    const isNew = JSON.stringify(spec) !== JSON.stringify(stage.spec);
    if (isNew) stage.draft.clear();
    stage.spec = spec;
    const failed = stage.error !== undefined;
    stage.error = undefined;
    const fail = (error: Error): void => {
      stage.close();
      stage.report(error);
    };
    try {
      stage.settings = readSettings(this);
      if (dirty.has("speed")) stage.setSpeed(stage.settings.speed);
      if (isNew || dirty.has("autoplay")) stage.playback.playing = stage.settings.autoplay;
      if (dirty.has("predict") && stage.player) stage.player.quiz = undefined;
      if (!this.#started) return;
      const asked = this.#pendingStep;
      this.#pendingStep = undefined;
      const step = asked === undefined ? (isNew ? 0 : stage.step) : parseStep(asked);
      if (isNew || failed || dirty.has("start")) this.#work = stage.open(step).catch(fail);
      else if (asked !== undefined || dirty.has("range"))
        this.#work = Promise.all([this.#work, stage.goTo(step)]);
    } catch (error) {
      fail(error as Error);
    }
  }
}
