import { html, type TemplateResult } from "lit";
import type { Listed, Question } from "../../../build/full/core.js";
import { tip } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { whyFirst } from "./list-narration.ts";
import { listedName } from "./names.ts";
import { narrate } from "./narration.ts";

/** The question, why its answer is right, and the names of choices that are not numbers. */
function wording(
  view: SearchView,
  { topic, cut, choices }: Question,
): [string, string?, string[]?] {
  const { say, words, look, moment } = view;
  const { step, standings } = moment;
  if (topic === "next") {
    const { open = [] } = moment.lists ?? {};
    const names = choices.map(({ node }) =>
      listedName(view, open.find(({ id }) => id === node) as Listed),
    );
    const isTied = choices.some(({ slip }) => slip === "lostTie");
    return [say.lists.ask, say.lists.sentence(whyFirst(view, open[0] as Listed, isTied)), names];
  }
  if (topic === "h") return [say.ask.h, words.whyH?.(tip(moment.nodes))];
  if (topic === "bound") return [say.ask.bound(cut), say.leastCut(cut[0] ?? 0)];
  if (topic === "verdict") {
    const names = [say.outcomes.expand, say.outcomes.cutoff].map((name) => name.slice(0, -1));
    return [say.ask.verdict(step.g, step.h, step.bound), narrate(view).text, names];
  }
  const { holder = [], decision } = standings?.challenge ?? {};
  return [
    say.ask.winner,
    decision && words.whyBetter?.(decision),
    [holder, step.path].map(look.pathName),
  ];
}

export function quiz(view: SearchView, question: Question): TemplateResult {
  const { say, words, moment, choice, commands } = view;
  const [prompt, why, names] = wording(view, question);
  const answered = choice !== undefined;
  const chosen = question.choices[choice ?? -1];
  const slips = {
    ...say.slips,
    miscount: words.miscount?.(moment.step.h),
    notFirst: say.lists.notFirst(view.capabilities.sortKey, view.capabilities.algorithm === "bfs"),
    wrongOrder: words.wrongOrder,
  };
  const { slip } = chosen ?? {};
  const verdict =
    chosen && html`<b class=${slip ? "cutoff" : "goal"}>${slip ? say.wrong : say.right}</b>`;
  const explanation = say.join("", slip ? say.join(slips[slip] ?? "", why ?? "") : (why ?? ""));
  const buttons = question.choices.map(({ value, slip }, i) => {
    const right = answered && !slip;
    return html`<button class="pill ${right ? "goal" : i === choice ? "cutoff" : ""}" aria-disabled=${answered} @click=${() => commands.choose(i)}>${names?.[i] ?? value}${right ? " ✓" : i === choice ? " ✕" : ""}</button>`;
  });
  const rule = question.topic === "h" ? words.ruleOfH?.(tip(moment.nodes), view.spec) : "";
  const goOn = (event: Event): void => {
    // The button is about to go, and the keys must not go with it.
    const root = (event.target as Element).closest<HTMLElement>(".root");
    if (answered) root?.focus({ preventScroll: true });
    commands.forward();
  };
  return html`<div class="question"><b>${prompt}</b><span class="choices">${buttons}</span><button class="link" @click=${goOn}>${answered ? say.next : say.reveal}</button></div>
    <p class="why">${answered ? [verdict, explanation] : rule}</p>`;
}
