import { html, type TemplateResult } from "lit";
import { MOST_STATES } from "../../../build/catalog.ts";
import { type Contender, compare, Race, SECONDS_EACH, timeText } from "../../api/compare.ts";
import { isCoreLoaded, loadCore } from "../../api/core.ts";
import { callCore } from "../../api/error.ts";
import { MESSAGES } from "../../messages/element.ts";
import { grouped } from "../../messages/language.ts";
import { copyButton } from "../../shared/copy.ts";
import { answerOf, asCsv, asMarkdown, cellsOf, nameOf } from "../../shared/race-table.ts";
import { WorkingElement } from "../../shared/working-element.ts";
import {
  applyAttributes,
  gather,
  readSettings,
  type Settings,
  SPEC_ATTRIBUTES,
  specAttributes,
} from "../attributes.ts";
import { HostPage } from "../host/host-page.ts";

/** The chart runs from 1 to ten to this power. */
const DECADES = 10;

/** A row gives up only between its turns. */
const TURN_MS = 50;

const bar = (kind: string, value: number): TemplateResult =>
  html`<span class="bar ${kind}" .style=${`--share:${Math.min(1, Math.log10(Math.max(value, 1)) / DECADES)}`}></span>`;

/** <ida-star-compare>: the race of a spec's algorithms. docs/embedding.md describes it. */
export class CompareTable extends WorkingElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit sets up the subclass in this getter
    return [...super.observedAttributes, ...SPEC_ATTRIBUTES, "rows", "lang", "theme"];
  }

  #rows: Contender[] = [];
  /** The search of the row that was pressed. */
  #player: HTMLElement | undefined;
  /** Of the last race. Empty while one is due. */
  #specKey = "";
  /** A race takes seconds of work, so it waits until it is about to be seen. */
  #isNear = false;
  readonly #host = new HostPage(this, {
    nearby: (isNear) => {
      this.#isNear = isNear;
      this.requestUpdate();
    },
    restyled: () => this.requestUpdate(),
    redefined: () => this.#specKey !== this.#settings.specKey && this.#startOver(),
    printing: () => this.#raceAtOnce(),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    // So that it can be printed. A failure is reported when the race starts.
    loadCore().catch(() => {});
  }

  /** Firefox 115 takes an element's class away when it goes to another document. */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, CompareTable.prototype);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#isNear = false;
    this.#startOver();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    this.requestUpdate();
    if (name !== "lang" && name !== "theme" && before !== now && this.isConnected)
      this.#startOver();
  }

  get #settings(): Settings {
    return readSettings(gather((name) => this.getAttribute(name)));
  }

  #startOver(): void {
    this.stop();
    [this.#rows, this.#player, this.#specKey] = [[], undefined, ""];
  }

  readonly #only = ({ algorithm, heuristic, spec }: Contender): boolean =>
    this.getAttribute("rows")
      ?.split(/[\s,]+/)
      .some((name) =>
        (algorithm === "ida" ? [heuristic] : [algorithm, spec.algorithm]).includes(name),
      ) ?? true;

  #run(): void {
    const onProgress = (rows: Contender[]): void => {
      this.#rows = rows;
      this.showProgress();
    };
    const [{ spec, specKey }, only] = [this.#settings, this.#only];
    this.#specKey = specKey;
    void this.work(async (signal) => onProgress(await compare(spec, { signal, only, onProgress })));
  }

  #raceAtOnce(): void {
    if (isCoreLoaded() && (!this.#specKey || this.job.running)) {
      const { spec, specKey } = this.#settings;
      this.stop();
      [this.#specKey, this.error] = [specKey, undefined];
      let race: Race | undefined;
      try {
        race = new Race(spec, { only: this.#only });
        this.#rows = race.rows;
        while (!callCore(() => race?.takeTurn(TURN_MS)));
      } catch (error) {
        this.error = error as Error;
      }
      race?.free();
    }
    this.performUpdate();
  }

  protected override willUpdate(): void {
    if (this.#isNear && !this.#specKey) this.#run();
  }

  #open({ spec }: Contender): void {
    const event = new CustomEvent("open", { detail: { ...spec }, bubbles: true, cancelable: true });
    if (!this.dispatchEvent(event)) return;
    this.#player = document.createElement("ida-star");
    applyAttributes(this.#player, specAttributes(spec));
    this.requestUpdate();
  }

  #row(row: Contender): TemplateResult {
    const { compare: say, lists } = MESSAGES[this.language];
    const name = nameOf(row, this.language);
    const [, nodes, expanded, memory, time] = say.columns;
    return html`<tr>
      <th scope="row">${["endless", "noKey"].includes(row.status) ? name : html`<button class="link" title=${say.open} @click=${() => this.#open(row)}>${name}</button>`}</th>
      <td data-name=${nodes}>${grouped(row.nodes)}${bar("nodes", row.nodes)}</td>
      <td data-name=${expanded}>${grouped(row.expanded)}${bar("nodes", row.expanded)}</td>
      <td data-name=${memory}>${grouped(row.memory)}${bar("memory", row.memory)}${row.open === undefined ? "" : html`<small>${lists.held(row.open, row.closed ?? 0)}</small>`}</td>
      <td data-name=${time} class="time">${timeText(row)}</td>
      <td class=${row.status === "solved" || row.status === "running" ? "" : "cut"}>${answerOf(row, this.#rows, this.job.running, this.language)}</td>
    </tr>`;
  }

  protected override updated(): void {
    this.#player?.setAttribute("lang", this.language);
    this.#player?.setAttribute("theme", this.getAttribute("theme") ?? "");
  }

  protected override render(): TemplateResult {
    const { job, language } = this;
    const { compare: say, stop, copied } = MESSAGES[language];
    const cells = (): string[][] => cellsOf(this.#rows, job.running, language);
    return html`<div class="root ${this.#host.isDark(this.#settings.theme) ? "dark" : ""}" lang=${language}><div class="comparison" part="table"><table class="race">
        <thead><tr>${say.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${this.#rows.map((row) => this.#row(row))}</tbody>
      </table>
      <p class="cut" role="alert">${this.failure}</p>
      <p>${this.#rows.some(({ status }) => status === "endless") ? say.endless : ""}</p>
      <p class="quiet">${say.legend(MOST_STATES, SECONDS_EACH)}</p>
      <p class="choices">
        <button class="pill" @click=${() => (job.running ? this.stop() : this.#run())}>${job.running ? stop : say.again}</button>
        ${copyButton(say.copyAs("CSV"), copied, () => asCsv(cells()))}
        ${copyButton(say.copyAs("Markdown"), copied, () => asMarkdown(cells()))}
      </p></div>${this.#player}</div>`;
  }
}
