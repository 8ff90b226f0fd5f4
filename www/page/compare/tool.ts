import { html, type TemplateResult } from "lit";
import { type Contender, compare, MEMORY_CAP, SECONDS_EACH, timeText } from "../../api/compare.ts";
import { gather, readSettings } from "../../element/attributes.ts";
import { grouped } from "../../messages/language.ts";
import { copyButton } from "../files.ts";
import { Tool } from "../tool.ts";
import { answerOf, asCsv, asMarkdown, cellsOf, nameOf } from "./table.ts";

/** The chart runs from 1 to ten to this power. */
const DECADES = 10;

const bar = (kind: string, value: number): TemplateResult =>
  html`<span class="bar ${kind}" .style=${`--share:${Math.min(1, Math.log10(Math.max(value, 1)) / DECADES)}`}></span>`;

/**
 * <ida-star-compare> takes a spec as attributes, like <ida-star>. `rows` picks rows by algorithm or
 * heuristic. It fires "open" with the spec of a row that the reader wants to watch.
 */
export class CompareTool extends Tool {
  #rows: Contender[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#run();
  }

  #run(): void {
    const wanted = this.getAttribute("rows")?.split(" ");
    const only = ({ algorithm, heuristic }: Contender): boolean =>
      wanted?.includes(algorithm === "ida" ? heuristic : algorithm) ?? true;
    const onProgress = (rows: Contender[]): void => {
      this.#rows = rows;
      this.showProgress();
    };
    const { spec } = readSettings(gather((name) => this.getAttribute(name)));
    void this.work(async (signal) => onProgress(await compare(spec, { signal, only, onProgress })));
  }

  #row(row: Contender): TemplateResult {
    const say = this.say.compare;
    const name = nameOf(row, this.language);
    const open = (): unknown =>
      this.dispatchEvent(new CustomEvent("open", { detail: row.spec, bubbles: true }));
    const [, nodes, expanded, memory, time] = say.columns;
    return html`<tr>
      <th scope="row">${row.algorithm === "ida" ? html`<button class="link" title=${say.open} @click=${open}>${name}</button>` : name}</th>
      <td data-name=${nodes}>${grouped(row.nodes)}${bar("nodes", row.nodes)}</td>
      <td data-name=${expanded}>${grouped(row.expanded)}${bar("nodes", row.expanded)}</td>
      <td data-name=${memory}>${grouped(row.memory)}${bar("memory", row.memory)}${row.open === undefined ? "" : html`<small>${say.lists(row.open, row.closed ?? 0)}</small>`}</td>
      <td data-name=${time} class="time">${timeText(row)}</td>
      <td class=${row.status === "solved" || row.status === "running" ? "" : "cut"}>${answerOf(row, this.#rows, this.job.running, this.language)}</td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const { say, job, language } = this;
    const cells = (): string[][] => cellsOf(this.#rows, job.running, language);
    return html`<table class="race">
        <thead><tr>${say.compare.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${this.#rows.map((row) => this.#row(row))}</tbody>
      </table>
      <p class="cut" role="alert">${this.failure}</p>
      <p>${this.#rows.some(({ status }) => status === "endless") ? say.compare.endless : ""}</p>
      <p class="quiet">${say.compare.legend(MEMORY_CAP, SECONDS_EACH)}</p>
      <p class="row">
        <button class="pill" @click=${() => (job.running ? this.stop() : this.#run())}>${job.running ? say.stop : say.compare.again}</button>
        ${copyButton(say, () => asCsv(cells()), say.compare.copyAs("CSV"))}
        ${copyButton(say, () => asMarkdown(cells()), say.compare.copyAs("Markdown"))}
      </p>`;
  }
}

customElements.define("ida-star-compare", CompareTool);
