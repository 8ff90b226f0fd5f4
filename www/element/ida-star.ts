import { loadCore } from "../api/core.ts";
import { dashed } from "../api/spec.ts";
import { handleKey } from "./actions.ts";
import {
  ATTRIBUTES,
  FLAG_NAMES,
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
  #pendingStep: number | undefined;
  /** Whether `play()` came before there was a document. */
  #pendingPlay = false;
  readonly #awaitingDocument: (() => void)[] = [];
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
    this.stage = new Stage(root, { emit, write, reflect: (name, value) => this.#set(name, value) });
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.addEventListener(type, (event) => handleKey(this.stage, event));
    }
  }

  /**
   * Resolves when what was last asked for is drawn, and rejects if it cannot be. It starts a widget
   * that is far off screen, and waits for one that is not in a document.
   */
  get ready(): Promise<void> {
    const ready = (async () => {
      for (let work: unknown; work !== this.#work || this.#dirty.size || !this.#started; ) {
        if (!this.isConnected) await new Promise<void>((wake) => this.#awaitingDocument.push(wake));
        this.#start();
        work = this.#work;
        await work;
      }
      this.stage.draw();
      if (this.stage.error) throw this.stage.error;
    })();
    // The widget shows the error too, so nobody is obliged to catch it.
    ready.catch(() => {});
    return ready;
  }

  get step(): number {
    return this.#pendingStep ?? this.stage.step;
  }

  /** Before the start means the first step, as past the end means the last. */
  set step(step: number) {
    this.#pendingStep = Math.max(0, Math.floor(step) || 0);
    this.#touch("step");
  }

  get playing(): boolean {
    return this.stage.playback.playing;
  }

  play(): void {
    this.#start();
    this.#pendingPlay = !this.isConnected;
    this.stage.play();
  }

  pause(): void {
    this.#sync();
    this.#pendingPlay = false;
    this.stage.pause();
  }

  #set(name: string, value: unknown): void {
    const flag = FLAG_NAMES.includes(name);
    if (flag ? !value : value === null || value === undefined) this.removeAttribute(dashed(name));
    else this.setAttribute(dashed(name), flag ? "" : String(value));
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "step") this.#pendingStep = readSettings(this)[0].step;
    if (name === "step" || before !== value) this.#touch(name);
  }

  connectedCallback(): void {
    for (const wake of this.#awaitingDocument.splice(0)) wake();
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
      this.stage.close(this.stage.step);
    });
  }

  #start(): void {
    if (!this.#started && this.isConnected) {
      this.#started = true;
      this.#dirty.add("start");
    }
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

    const [spec, [settings, error]] = [readSpec(this), readSettings(this)];
    const isNew = JSON.stringify(spec) !== JSON.stringify(stage.spec);
    const afresh = isNew || stage.error !== undefined;
    const asked = this.#pendingStep;
    const step = asked ?? (isNew ? 0 : stage.step);
    Object.assign(stage, { spec, settings, error: undefined });
    if (isNew) stage.draft.clear();
    if (dirty.has("speed")) stage.playback.setSpeed(settings.speed);
    if (afresh || dirty.has("autoplay"))
      stage.playback.playing = settings.autoplay || this.#pendingPlay;
    if (dirty.has("predict") && stage.player) stage.player.quiz = undefined;
    [this.#pendingStep, this.#pendingPlay] = [undefined, false];

    if (error) stage.fail(error, step);
    else if (!this.#started) stage.close(step);
    else if (afresh || dirty.has("start"))
      this.#work = stage.open(step).catch((error) => stage.fail(error, step));
    else if (asked !== undefined || dirty.has("range"))
      this.#work = Promise.all([this.#work, stage.goTo(step)]);
  }
}
