import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Witness } from "../../../build/full/core.js";
import type { Contender, HeuristicCheck } from "../../api/index.ts";
import type { TextSpec } from "../../api/spec.ts";
import { MESSAGES } from "../../messages/element.ts";
import { grouped } from "../../messages/language.ts";
import { exampleOf, LOOKS } from "../../puzzles/index.ts";
import { answerOf } from "../../shared/race-table.ts";
import { Tool } from "../tool.ts";
import { examine } from "./examine.ts";
import type { News } from "./news.ts";
import { starter, takesOwnH, type WithOwnH } from "./starters.ts";

/** What has been typed, by puzzle. It outlasts the dialog, and a reload where that is allowed. */
const drafts: Partial<Record<WithOwnH, string>> = {};

function storage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    // A sandboxed frame has none.
    return undefined;
  }
}

/** Checks the h that a student types. It fires "open" with the spec of a counterexample. */
export class OwnHTool extends Tool {
  readonly #spec: TextSpec & { puzzle: WithOwnH };
  #found: News = {};

  constructor(shown: TextSpec) {
    super();
    const { puzzle, input, goal, cost, order, skipUndo } = takesOwnH(shown.puzzle)
      ? shown
      : exampleOf("tiles", 1);
    this.#spec = { puzzle: puzzle as WithOwnH, input, goal, cost, order, skipUndo };
  }

  get #textbook(): string {
    return starter(this.#spec.puzzle, this.#spec.cost, this.say.ownH.starters[this.#spec.puzzle]);
  }

  get #code(): string {
    const { puzzle } = this.#spec;
    return drafts[puzzle] ?? storage()?.getItem(`ida-star h ${puzzle}`) ?? this.#textbook;
  }

  /** What was found is of the code before. */
  #type(code: string): void {
    drafts[this.#spec.puzzle] = code;
    storage()?.setItem(`ida-star h ${this.#spec.puzzle}`, code);
    this.#found = {};
    this.stop();
  }

  /** As typing, so that Undo brings the student's own code back. */
  #reset(): void {
    const area = this.querySelector("textarea");
    area?.focus();
    area?.select();
    document.execCommand("insertText", false, this.#textbook);
  }

  #run(): void {
    this.#found = {};
    void this.work((signal) =>
      examine(this.#code, this.#spec, this.language, signal, (news) => {
        this.#found = { ...this.#found, ...news };
        this.requestUpdate();
      }),
    );
  }

  #counterexample({ input }: Witness, why: string): TemplateResult {
    const spec: TextSpec = { ...this.#spec, input: input ?? "" };
    const open = (): unknown =>
      this.dispatchEvent(new CustomEvent("open", { detail: spec, bubbles: true }));
    return html`<figure>
      <ida-star puzzle=${spec.puzzle} input=${spec.input} .goal=${spec.goal ?? null} heuristic="none" panels="puzzle"></ida-star>
      <figcaption>${why} <button class="link" @click=${open}>${this.say.ownH.open}</button></figcaption>
    </figure>`;
  }

  #verdict(report: HeuristicCheck): TemplateResult {
    const [say, { admissible, consistent, overestimate, inconsistency }] = [this.say.ownH, report];
    const kind =
      admissible === false ? "cut" : consistent ? "good" : consistent === false ? "estimate" : "";
    return html`<p class="verdict ${kind}">${say.verdict(report)}</p><div class="counterexamples">
      ${overestimate && this.#counterexample(overestimate, say.overestimate(overestimate))}
      ${inconsistency && this.#counterexample(inconsistency.from, say.inconsistency(inconsistency))}
    </div>`;
  }

  #race(rows: Contender[]): TemplateResult {
    const [{ language }, say] = [this, this.say.ownH];
    const [, generated, expanded, , , answer] = MESSAGES[language].compare.columns;
    const names = LOOKS.get(this.#spec.puzzle)?.words[language].names;
    const row = (each: Contender): TemplateResult =>
      html`<tr class=${each.heuristic}><th scope="row">${names?.[each.heuristic] ?? say.yours}</th><td>${grouped(each.nodes)}</td><td>${grouped(each.expanded)}</td><td>${answerOf(each, rows, this.job.running, language)}</td></tr>`;
    return html`<table class="counts">
      <thead><tr>${[say.race(this.#spec.input), generated, expanded, answer].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`;
  }

  protected override render(): TemplateResult {
    const [{ job }, say, { checked, report, rows }] = [this, this.say.ownH, this.#found];
    const code = this.#code;
    const lines = code.split("\n").map((_, line) => line + 1);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#run();
    };
    return html`<div class="own-h">
      <div class="stack">
        <p class="quiet">${say.task(LOOKS.get(this.#spec.puzzle)?.words[this.language].title ?? "")}</p>
        <div class="numbered"><pre aria-hidden="true">${lines.join("\n")}</pre><textarea rows=${lines.length + 1} wrap="off" spellcheck="false" autocapitalize="off" aria-label=${say.code} .value=${live(code)} @keydown=${onKey} @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)}></textarea></div>
        <p class="row">
          <button class="pill primary" @click=${() => (job.running ? this.stop() : this.#run())}>${job.running ? this.say.stop : say.run}</button>
          <button class="link" ?hidden=${code === this.#textbook} @click=${() => this.#reset()}>${say.reset}</button>
        </p>
        <p class="cut" role="alert">${this.failure}</p>
      </div>
      <div class="stack findings">
        <div role="status">${report && this.#verdict(report)}</div>
        ${!report && job.running ? html`<p class="quiet">${say.checking(checked ?? 0)}</p>` : ""}
        ${rows && this.#race(rows)}
      </div>
    </div>`;
  }
}

customElements.define("ida-star-own-h", OwnHTool);
