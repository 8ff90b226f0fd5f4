import { html, type TemplateResult } from "lit";
import { fOf, tip } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";

type Line = "first" | "deepen" | "root" | "test" | "cutoff" | "fits" | "goal" | "expand";

const SKIPS: Record<string, string> = { path: ", not on path", visited: ", not visited" };

const listing = (runsOn: boolean, repeats?: string): [string, Line?][] => [
  ["bound = h(start)", "first"],
  ["loop:"],
  ["  next = ∞", "root"],
  ["  visit(start, 0)", "root"],
  ["  if answer or next = ∞: stop"],
  ["  bound = next", "deepen"],
  [""],
  ["visit(node, g):"],
  ["  f = g + h(node)", "test"],
  ["  if f > bound:", "test"],
  ["    next = min(next, f); return", "cutoff"],
  ["  if goal(node):", "fits"],
  [runsOn ? "    keep the better answer; return" : "    answer = path; stop", "goal"],
  [`  for child of node${SKIPS[repeats ?? ""] ?? ""}:`, "expand"],
  ["    visit(child, g + cost)", "expand"],
];

export function codePanel(view: SearchView): TemplateResult {
  const { moment, answer, secret, hidesOutcome: hidden, capabilities, say } = view;
  const { step, nextBound } = moment;
  const { g, h, bound, round, path, outcome } = step;
  const lit: unknown[] = path.length ? ["test"] : ["test", "root", round ? "deepen" : "first"];
  if (!hidden) lit.push(outcome, outcome !== "cutoff" && "fits");
  // While an answer plays the search is not running, and only the cost so far has a value.
  const values = answer
    ? { g: tip(view.trail).g }
    : {
        g,
        h: secret === "h" ? "?" : (view.weighting?.h ?? h),
        f: hidden ? "?" : fOf(step),
        bound,
        next: view.settings.predict ? "?" : (nextBound ?? "∞"),
      };
  const lines = listing(capabilities.lastRoundRunsOn, view.spec.repeats).map(([text, line]) =>
    !answer && lit.includes(line) ? html`<mark>${text}</mark>` : html`<span>${text}</span>`,
  );
  return html`<pre role="group" aria-label=${say.code}>${lines}</pre>
    <p>${Object.entries(values).map(([name, value]) => html`<span>${name} <b>${value}</b></span>`)}</p>`;
}
