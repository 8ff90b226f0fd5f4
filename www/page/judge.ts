import { html, type TemplateResult } from "lit";
import { checkFileSize, JudgeFile } from "../api/judge.ts";
import { MESSAGES } from "../messages/element.ts";
import { LOOKS } from "../puzzles/index.ts";
import { copyButton } from "../shared/copy.ts";
import { download } from "./files.ts";
import { Tool } from "./tool.ts";

const CASES_A_PAGE = 50;
/** A longer file would make the text area crawl, so only its name is shown. */
const LONGEST_SHOWN = 100_000;

/** Answers a judge's file. It fires "open" with the spec of a case that the reader wants to watch. */
export class JudgeTool extends Tool {
  puzzle: "rotation" | "egyptian" = "rotation";
  #text = "";
  #fileName = "";
  #file: JudgeFile | undefined;
  #first = 0;

  #forget(): void {
    this.#file?.free();
    [this.#file, this.#first, this.error] = [undefined, 0, undefined];
    this.stop();
  }

  #run(read?: () => Promise<void>): void {
    this.#forget();
    void this.work(async (signal) => {
      await read?.();
      const file = await JudgeFile.open(this.puzzle, this.#text);
      if (signal.aborted) return file.free();
      this.#file = file;
      await file.solve({ signal, onProgress: () => this.showProgress() });
    });
  }

  #load(file: File | undefined): void {
    if (!file) return;
    this.#run(async () => {
      checkFileSize(file.size);
      [this.#text, this.#fileName] = [await file.text(), file.name];
    });
  }

  #results(file: JudgeFile): TemplateResult {
    const [{ say }, { aside }] = [this, MESSAGES[this.language]];
    const { solved, cases } = file.progress();
    const row = (index: number): unknown => {
      const found = file.case(index);
      const open = (): unknown =>
        this.dispatchEvent(new CustomEvent("open", { detail: found?.spec, bubbles: true }));
      const [input = "", forbid] = [found?.spec.input, found?.spec.forbid];
      const words = LOOKS.get(this.puzzle)?.words[this.language];
      const problem = forbid ? aside(input, `${words?.names.forbid} ${forbid}`) : input;
      return (
        found &&
        html`<tr><td>${index + 1}</td><td>${problem}</td><td>${found.output}</td><td><button class="link" @click=${open}>${say.judge.watch}</button></td></tr>`
      );
    };
    const turn = (by: number, title: string): TemplateResult => {
      const first = this.#first + by * CASES_A_PAGE;
      const press = (): void => {
        this.#first = first;
        this.requestUpdate();
      };
      return html`<button class="pill" ?hidden=${cases <= CASES_A_PAGE} ?disabled=${first < 0 || first >= cases} @click=${press}>${title}</button>`;
    };
    return html`<p class="row">
        <span>${say.judge.progress(solved, cases)}</span>
        ${solved > 0 ? [copyButton(say.copy, say.copied, () => file.output()), html`<button class="pill" @click=${() => download("output.txt", file.output(), "text/plain")}>${say.download}</button>`] : ""}
        ${turn(-1, say.judge.previous)}${turn(1, say.judge.next)}
      </p>
      <table class="cases">
        <thead><tr>${say.judge.columns.map((name) => html`<th>${name}</th>`)}<td></td></tr></thead>
        <tbody>${Array.from({ length: CASES_A_PAGE }, (_, i) => row(this.#first + i))}</tbody>
      </table>`;
  }

  protected override render(): TemplateResult {
    const { say, job } = this;
    const format = (puzzle: JudgeTool["puzzle"]): TemplateResult => {
      const choose = (): void => {
        this.puzzle = puzzle;
        if (this.#text) this.#run();
      };
      return html`<label><input type="radio" name="format" .checked=${puzzle === this.puzzle} @change=${choose}> ${MESSAGES[this.language].aside(LOOKS.get(puzzle)?.words[this.language].title ?? "", say.judge.formats[puzzle])}</label>`;
    };
    const typed = (event: InputEvent): void => {
      [this.#text, this.#fileName] = [(event.target as HTMLTextAreaElement).value, ""];
      if (event.inputType === "insertFromPaste") this.#run();
      else this.#forget();
    };
    const dropped = (event: DragEvent): void => {
      const [file] = event.dataTransfer?.files ?? [];
      if (file) event.preventDefault();
      this.#load(file);
    };
    const hidden = this.#fileName && this.#text.length > LONGEST_SHOWN;
    return html`<div class="stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${dropped}>
      <div class="row" role="radiogroup" aria-label=${say.judge.format}>${format("rotation")}${format("egyptian")}</div>
      <textarea rows="6" spellcheck="false" aria-label=${say.judge.input} placeholder=${hidden ? this.#fileName : say.judge.input} .value=${hidden ? "" : this.#text} @input=${typed}></textarea>
      <p class="row">
        <button class="pill primary" @click=${() => (job.running ? this.stop() : this.#run())}>${job.running ? say.stop : say.judge.run}</button>
        <button class="pill" @click=${() => this.querySelector<HTMLElement>("[type=file]")?.click()}>${say.judge.choose}</button>
        <input type="file" hidden @click=${(event: Event) => Object.assign(event.target ?? {}, { value: "" })} @change=${(event: Event) => this.#load((event.target as HTMLInputElement).files?.[0])}>
      </p>
      <p class="cut" role="alert">${this.failure}</p>
      ${this.#file && (!this.error || this.#file.case(0)) ? this.#results(this.#file) : ""}
    </div>`;
  }
}

customElements.define("ida-star-judge", JudgeTool);
