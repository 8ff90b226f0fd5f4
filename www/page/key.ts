import { html, type TemplateResult } from "lit";
import type { KeyFormat } from "../../build/full/core.js";
import { answerKey } from "../api/key.ts";
import type { TextSpec } from "../api/spec.ts";
import { download } from "./files.ts";
import { Tool } from "./tool.ts";

const FILES: [KeyFormat, name: string, ending: string, type: string][] = [
  ["svg", "SVG", "svg", "image/svg+xml"],
  ["markdown", "Markdown", "md", "text/markdown"],
  ["latex", "LaTeX", "tex", "application/x-tex"],
  ["csv", "CSV", "csv", "text/csv"],
];

/** A longer key would hold up the page while it is laid out, so that waits for Print. */
const LONGEST_PREVIEW = 400_000;

/** The answer key and the handout of one spec: to see, to print and to download. */
export class KeyTool extends Tool {
  readonly #spec: TextSpec;
  #range: string;
  #blank = false;
  #page = "";

  constructor(spec: TextSpec, range = "") {
    super();
    [this.#spec, this.#range] = [spec, range];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#preview();
  }

  #make(format: KeyFormat, use: (text: string) => void): void {
    const options = { format, blank: this.#blank, range: this.#range.trim(), lang: this.language };
    void this.work(async (signal) => use(await answerKey(this.#spec, { ...options, signal })));
  }

  #preview(): void {
    this.#page = "";
    this.#make("html", (page) => {
      this.#page = page;
    });
  }

  /** From a frame of its own, which stays until the dialog closes, as printing may outlast the call. */
  #print(): void {
    const frame = Object.assign(document.createElement("iframe"), {
      className: "studio",
      srcdoc: this.#page,
    });
    frame.onload = () => frame.contentWindow?.print();
    this.querySelector(".printing")?.replaceChildren(frame);
  }

  protected override render(): TemplateResult {
    const [{ key: say }, page] = [this.say, this.#page];
    const version = (blank: boolean, title: string): TemplateResult => {
      const choose = (): void => {
        this.#blank = blank;
        this.#preview();
      };
      return html`<label><input type="radio" name="version" .checked=${blank === this.#blank} @change=${choose}> ${title}</label>`;
    };
    const typed = (event: Event): void => {
      this.#range = (event.target as HTMLInputElement).value;
      this.#preview();
    };
    const file = ([format, name, ending, type]: (typeof FILES)[number]): TemplateResult => {
      const save = (text: string): void =>
        download(`ida-star-${this.#blank ? "handout" : "key"}.${ending}`, text, type);
      return html`<button class="pill" ?disabled=${!page} @click=${() => this.#make(format, save)}>${name}</button>`;
    };
    return html`<div class="stack">
      <div class="row">
        ${version(false, say.title)}${version(true, say.handout)}
        <label class="steps">${say.steps} <input class="range" placeholder=${say.all} .value=${this.#range} @input=${typed}></label>
      </div>
      <p class="row">
        <button class="pill primary" ?disabled=${!page} @click=${() => this.#print()}>${say.print}</button>${FILES.map(file)}
        ${this.job.running ? html`<progress aria-label=${say.making}></progress>` : ""}
      </p>
      <p class="cut" role="alert">${this.failure}</p>
      ${page.length > LONGEST_PREVIEW ? html`<p class="quiet">${say.noPreview}</p>` : html`<iframe class="paper" title=${this.say.share.preview} .srcdoc=${page}></iframe>`}
    </div><div class="printing" inert></div>`;
  }
}

customElements.define("ida-star-key", KeyTool);
