import { LitElement, type PropertyValues, unsafeCSS } from "lit";
import { loadCore } from "../api/core.ts";
import { DEFINED_EVENT } from "../api/own/define.ts";
import { nextTask } from "../api/slices.ts";
import { LAST_STEP } from "../api/steps.ts";
import { languageAround } from "../messages/language.ts";
import { type Attributes, isFlag } from "./attributes.ts";
import { handleKey } from "./keys.ts";
import { attributesOf, hasEnded, isPlaying, stepOf } from "./model/derived.ts";
import { eventsBetween } from "./model/events.ts";
import { Model } from "./model/model.ts";
import { INITIAL, type State } from "./model/state.ts";
import { type View, viewOf } from "./model/view.ts";
import { Painter } from "./painter.ts";
import { layout } from "./panels/layout.ts";
import { photograph } from "./picture.ts";
import { DECLARATIONS, PROPERTIES } from "./properties.ts";
import type { IdaStarElement, Properties } from "./public.ts";
import { Sizes } from "./sizes.ts";
import css from "./styles/index.css";

export interface Widget extends Properties {}

/** <ida-star>: attributes go into the model, and the model comes out as panels and events. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Lit defines these properties
export class Widget extends LitElement {
  static override styles = unsafeCSS(css);
  static override properties = DECLARATIONS;

  /** The `step` attribute, which the reader may have left since. */
  declare askedStep: string;

  readonly #model = new Model(() => this.#changed());
  readonly #sizes = new Sizes((isStale) => {
    this.#restyle();
    // Before the frame is painted, or a tree would be seen to fold and unfold.
    if (isStale) this.performUpdate();
  });
  readonly #painter = new Painter();
  readonly #picturePainter = new Painter();
  readonly #awaitingDraw: (() => void)[] = [];
  /** What is on screen, and what listeners have been told of. */
  #drawn = INITIAL;
  #told = INITIAL;
  /** Goes up when colours or sizes may have changed. */
  #style = 0;
  #moving = false;
  #frame = 0;
  #leave: (() => void) | undefined;

  constructor() {
    super();
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.addEventListener(type, (event) =>
        handleKey(event, this.renderRoot, this.#current.commands),
      );
    }
  }

  /** The model, after any attributes that are still waiting to be read. */
  get #current(): Model {
    this.performUpdate();
    return this.#model;
  }

  get ready(): Promise<void> {
    const ready = (async () => {
      for (;;) {
        if (this.isConnected) {
          this.#current.commands.start();
          this.performUpdate();
          const { status } = this.#drawn;
          if (status.name === "failed") throw status.error;
          if (status.name === "shown" && !this.isUpdatePending) return;
        }
        await new Promise<void>((wake) => this.#awaitingDraw.push(wake));
      }
    })();
    // The widget shows the error too, so nobody is obliged to catch it.
    ready.catch(() => {});
    return ready;
  }

  get step(): number {
    return stepOf(this.#current.state);
  }

  set step(step: number) {
    this.askedStep = String(Math.max(0, Math.min(Math.floor(step) || 0, LAST_STEP)));
  }

  get playing(): boolean {
    return isPlaying(this.#current.state);
  }

  get ended(): boolean {
    return hasEnded(this.#current.state);
  }

  get error(): Error | undefined {
    const { status } = this.#current.state;
    return status.name === "failed" ? status.error : undefined;
  }

  get fieldErrors(): Error[] {
    return Object.values(this.#current.state.request.faults);
  }

  play(): void {
    const { commands } = this.#current;
    if (this.isConnected) commands.start();
    commands.play();
  }

  pause(): void {
    this.#current.commands.pause();
  }

  toAttributes(): Attributes {
    return { ...attributesOf(this.#current.state) };
  }

  duplicate(): IdaStarElement {
    const copy = new Widget();
    copy.#model.copy(this.#current);
    copy.performUpdate();
    return copy;
  }

  async toCanvas({ scale = 2, motion = 1 } = {}): Promise<HTMLCanvasElement> {
    await this.ready;
    await this.#model.settled();
    const { state } = this.#current;
    this.#sizes.measure(this.renderRoot);
    const view = this.#view(state, motion);
    const timeline = await this.#picturePainter.paint(this.renderRoot, state, this.#style, scale);
    return photograph(this, layout(view), css, timeline, scale);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A step set before the script arrived hides the real one. Lit sees to the other properties.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    this.#leave ??= this.#watchHost();
    // Unpacking goes on while the page lays out. A failure is reported when the widget starts.
    loadCore().catch(() => {});
    // Drawn at once, empty, so that the page does not shift later.
    this.#restyle();
    this.performUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#leave?.();
      this.#leave = undefined;
      this.#model.commands.close();
    });
  }

  /** Follows the viewport, the host page's language and colours, and its problems. Gives the way to stop. */
  #watchHost(): () => void {
    const nearby = new IntersectionObserver(
      (entries) => {
        const [{ commands }, visible] = [this.#current, entries.at(-1)?.isIntersecting ?? false];
        commands.setVisible(visible);
        if (visible) commands.start();
      },
      { rootMargin: "200px" },
    );
    nearby.observe(this);
    const restyle = (): void => this.#restyle();
    const host = new MutationObserver(restyle);
    host.observe(document.documentElement, { attributeFilter: ["lang", "class", "data-theme"] });
    const redefine = (): void => this.#current.commands.redefine();
    addEventListener(DEFINED_EVENT, redefine);
    redefine();
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", restyle);
    return () => {
      nearby.disconnect();
      host.disconnect();
      removeEventListener(DEFINED_EVENT, redefine);
      scheme.removeEventListener("change", restyle);
    };
  }

  #changed(): void {
    this.requestUpdate();
    // A new step is drawn in the slice that reached it, so none is overtaken by the next.
    if (this.#model.state.shown !== this.#drawn.shown) queueMicrotask(() => this.performUpdate());
  }

  #restyle(): void {
    this.#style++;
    this.requestUpdate();
  }

  #view(state: State, progress: number): View {
    const around = { ...this.#sizes.measured, language: languageAround(this), progress };
    return viewOf(state, this.#model.commands, around);
  }

  /** Other changes wait for a task of their own, so that many widgets make no long task. */
  protected override async scheduleUpdate(): Promise<void> {
    await nextTask();
    this.performUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const values = this as unknown as Record<string, unknown>;
    // A function must never reach the attribute.
    const ownH = typeof this.heuristic === "function" ? this.heuristic : undefined;
    if (ownH) this.heuristic = "own";
    const changes = PROPERTIES.filter(([property]) => changed.has(property)).map(
      ([property, name]) => {
        const value = isFlag(name) ? (values[property] ? "" : null) : values[property];
        return [name, value?.toString()];
      },
    );
    if (changes.length) this.#model.commands.configure(Object.fromEntries(changes), ownH);
    if (changed.has("theme")) this.#style++;

    // What the reader has changed goes back into the attributes.
    const attributes = attributesOf(this.#model.state);
    for (const [property, name] of PROPERTIES) {
      const value = isFlag(name) ? name in attributes : (attributes[name] ?? null);
      if (name !== "step" && values[property] !== value) values[property] = value;
    }
  }

  protected override render(): unknown {
    this.#drawn = this.#model.state;
    const progress = this.#drawn.shown?.motion?.progress ?? 1;
    this.#moving = progress < 1 && !matchMedia("(prefers-reduced-motion)").matches;
    return layout(this.#view(this.#drawn, this.#moving ? progress : 1));
  }

  protected override updated(): void {
    const [before, drawn] = [this.#told, this.#drawn];
    this.#told = drawn;
    this.#sizes.follow(this.renderRoot, this.#style);
    void this.#painter.paint(this.renderRoot, drawn, this.#style);
    cancelAnimationFrame(this.#frame);
    if (this.#moving) {
      this.#frame = requestAnimationFrame(() => {
        this.requestUpdate();
        this.performUpdate();
      });
    }
    for (const [type, detail] of eventsBetween(before, drawn))
      this.dispatchEvent(new CustomEvent(type, { detail }));
    for (const wake of this.#awaitingDraw.splice(0)) wake();
  }
}
