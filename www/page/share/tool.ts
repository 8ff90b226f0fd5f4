import { html, nothing, type TemplateResult } from "lit";
import script from "#script";
import { parseRange } from "../../api/steps.ts";
import {
  type Attributes,
  applyAttributes,
  hasLists,
  PANELS,
  type Panel,
  readSettings,
  SPEC_ATTRIBUTES,
  USUAL_PANELS,
} from "../../element/attributes.ts";
import type { IdaStarElement } from "../../element/index.ts";
import { MESSAGES } from "../../messages/element.ts";
import { copyButton } from "../../shared/copy.ts";
import { formatLink } from "../../shared/link.ts";
import { download } from "../files.ts";
import { Tool } from "../tool.ts";
import {
  answerGif,
  type Filming,
  GIF_SPEEDS,
  inStudio,
  MOST_GIF_STEPS,
  png,
  stepsGif,
} from "./pictures.ts";
import { iframeSnippet, isPublic, PAGE_NAME, SCRIPT_NAME, scriptSnippet } from "./snippets.ts";

/** The page as it arrived, before anything was drawn into it. */
const PAGE_SOURCE = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** In a post's column, and on a phone. A widget has its full height from the start, so this need not wait. */
function heightsInAPost(attributes: Attributes): [number, number] {
  const widget = document.createElement("ida-star");
  applyAttributes(widget, attributes);
  document.body.append(widget);
  const heightIn = (room: string): number => {
    widget.className = `studio ${room}`;
    return widget.offsetHeight + 1;
  };
  const heights: [number, number] = [heightIn("column"), heightIn("phone")];
  widget.remove();
  return heights;
}

const USUAL_GIF_SPEED = 2;
/** Compare's table with its most rows. */
const TABLE_HEIGHTS: [number, number] = [620, 1000];

export class ShareTool extends Tool {
  readonly #attributes: Attributes;
  readonly #page = new URL(location.href.replace(/#.*/s, ""));
  readonly #preview = document.createElement("ida-star");
  readonly #widget: IdaStarElement;
  readonly #offered: Panel[];
  #panels: Panel[];
  /** Compare's table, if the author has chosen that. */
  #table: HTMLElement | undefined;
  #heights = TABLE_HEIGHTS;
  #scriptSource = SCRIPT_NAME;
  #range: string;
  #speed: number;
  #progress: number | undefined;

  constructor(attributes: Attributes, widget: IdaStarElement) {
    super();
    this.#widget = widget;
    this.#attributes = attributes;
    const { panels, spec } = readSettings(attributes);
    this.#offered = PANELS.filter((panel) => panel !== "lists" || hasLists(spec));
    this.#panels = this.#offered.filter((panel) => panel !== "toolbar" && panels.includes(panel));
    const { step } = widget;
    // It follows the player's, if the reader has set that.
    const speed = attributes.speed ? readSettings(attributes).speed : USUAL_GIF_SPEED;
    this.#speed = GIF_SPEEDS.findLast((each) => each <= speed) ?? Math.min(...GIF_SPEEDS);
    this.#range = `${step}-${step + 12}`;
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.#choose(this.#panels);
    // The page may have been put online without the script beside it.
    const beside = new URL(SCRIPT_NAME, this.#page);
    if (!isPublic(this.#page)) return;
    const found = await fetch(beside, { method: "HEAD" }).catch(() => undefined);
    if (found?.ok && found.headers.get("content-type")?.includes("javascript"))
      this.#scriptSource = beside.href;
    this.requestUpdate();
  }

  /** The attributes of the figure as the author has chosen it. */
  get #figure(): Attributes {
    const { panels: _, ...attributes } = this.#attributes;
    if (this.#table) {
      const isKept = ([name]: string[]): boolean =>
        [...SPEC_ATTRIBUTES, "theme", "lang"].includes(name ?? "");
      return Object.fromEntries(Object.entries(attributes).filter(isKept));
    }
    const editable = this.#panels.includes("toolbar");
    const usual =
      `${this.#panels}` ===
      `${USUAL_PANELS.filter((panel) => this.#offered.includes(panel) && (editable || panel !== "toolbar"))}`;
    return {
      ...attributes,
      ...(!usual && { panels: this.#panels.join(" ") }),
      ...(editable && { editable: "" }),
    };
  }

  #choose(panels: Panel[]): void {
    this.#panels = panels;
    applyAttributes(this.#table ?? this.#preview, this.#figure);
    this.#heights = this.#table ? TABLE_HEIGHTS : heightsInAPost(this.#figure);
    this.requestUpdate();
  }

  #export(name: string, make: (copy: IdaStarElement, signal: AbortSignal) => Promise<Blob>): void {
    // A picture has nothing to press.
    const panels = this.#panels.filter((panel) => panel !== "controls" && panel !== "toolbar");
    this.#progress = undefined;
    void this.work(async (signal) => {
      const picture = await inStudio(this.#widget, panels.join(" ") || "puzzle", signal, make);
      signal.throwIfAborted();
      download(`ida-star.${name}`, picture, `image/${name}`);
    });
  }

  #filming(signal: AbortSignal): Filming {
    const onProgress = (share: number): void => {
      this.#progress = share;
      this.showProgress();
    };
    return { speed: this.#speed, signal, onProgress };
  }

  #gifOfSteps(): void {
    const { tooManySteps, pastTheEnd } = this.say.share;
    this.#export("gif", async (copy, signal) => {
      const [first, last] = parseRange(this.#range);
      if (last - first >= MOST_GIF_STEPS) throw new Error(tooManySteps(MOST_GIF_STEPS));
      await Object.assign(copy, { range: null, step: first }).ready;
      if (copy.step < first) throw new Error(pastTheEnd(copy.step));
      return stepsGif(copy, last, this.#filming(signal));
    });
  }

  #pictures(): TemplateResult {
    const say = this.say.share;
    const typed = (event: Event): void => {
      this.#range = (event.target as HTMLInputElement).value;
    };
    const chosen = (event: Event): void => {
      this.#speed = Number((event.target as HTMLSelectElement).value);
    };
    const speeds = GIF_SPEEDS.map(
      (speed) =>
        html`<option value=${speed} .selected=${speed === this.#speed}>${MESSAGES[this.language].perSecond(String(speed))}</option>`,
    );
    return html`<h3>${say.pictures}</h3>
      <p class="row">
        <button class="pill" @click=${() => this.#export("png", png)}>${say.png}</button>
        <button class="pill" @click=${() => this.#export("gif", (copy, signal) => answerGif(copy, this.#filming(signal)))}>${say.gifAnswer}</button>
        <button class="pill" @click=${() => this.#gifOfSteps()}>${say.gifRange}</button>
        <input class="range" aria-label=${say.range} .value=${this.#range} @input=${typed}>
        <label>${say.speed} <select @change=${chosen}>${speeds}</select></label>
        ${this.job.running ? html`<progress aria-label=${say.drawing} value=${this.#progress ?? nothing}></progress><button class="link" @click=${() => this.stop()}>${say.cancel}</button>` : ""}
      </p>
      <p class="cut" role="alert">${this.failure}</p>`;
  }

  protected override render(): TemplateResult {
    const { share: say } = this.say;
    const [reachable, isTable] = [isPublic(this.#page), !!this.#table];
    const flipTable = (): void => {
      this.#table = isTable ? undefined : document.createElement("ida-star-compare");
      this.#choose(this.#panels);
    };
    const text = (title: string, content: string, rows: number, extra: unknown): TemplateResult =>
      html`<h3>${title}</h3><div class="snippet"><textarea readonly rows=${rows} aria-label=${title} .value=${content}></textarea>${copyButton(this.say.copy, this.say.copied, () => content)}</div>${extra}`;
    const offer = (name: string, content: string, type: string): TemplateResult =>
      html`<p class="quiet">${say.local} <button class="link" @click=${() => download(name, content, type)}>${this.say.download} ${name}</button></p>`;
    const toggle = (panel: Panel): TemplateResult => {
      const on = this.#panels.includes(panel);
      const flip = (): void =>
        this.#choose(PANELS.filter((each) => (each === panel ? !on : this.#panels.includes(each))));
      return html`<label><input type="checkbox" .checked=${on} ?disabled=${isTable || (on && this.#panels.every((each) => each === panel || each === "toolbar"))} @change=${flip}> ${say.panel[panel]}</label>`;
    };
    return html`<div class="stack">
      ${text(say.link, this.#page.href + formatLink({ attributes: this.#attributes }), 1, reachable ? "" : html`<p class="quiet">${say.localLink}</p>`)}
      <h3>${say.panels}</h3>
      <div class="row" role="group" aria-label=${say.panels}>${this.#offered.map(toggle)}<label><input type="checkbox" @change=${flipTable}> ${say.table}</label></div>
      ${text(say.script, scriptSnippet(this.#scriptSource, this.#figure, isTable), 2, this.#scriptSource === SCRIPT_NAME ? offer(SCRIPT_NAME, script, "text/javascript") : "")}
      ${text(say.iframe, iframeSnippet(reachable ? this.#page.href : PAGE_NAME, this.#figure, isTable, this.#heights), 2, reachable ? "" : offer(PAGE_NAME, PAGE_SOURCE, "text/html"))}
      ${isTable ? "" : this.#pictures()}
      <h3>${say.preview}</h3>
      ${this.#table ?? this.#preview}
    </div>`;
  }
}

customElements.define("ida-star-share", ShareTool);
