import { html, type TemplateResult } from "lit-html";
import { type Context, hidesOutcome } from "./context.ts";

type Moment = "first" | "deepen" | "root" | "test" | "cutoff" | "fits" | "goal" | "expand";

const listing = (runsOn: boolean): [string, Moment?][] => [
  ["bound = h(start)", "first"],
  ["loop:"],
  ["  next = ∞", "root"],
  ["  visit(start, 0)", "root"],
  ["  if answer: return answer"],
  ["  bound = next", "deepen"],
  [""],
  ["visit(node, g):"],
  ["  f = g + h(node)", "test"],
  ["  if f > bound:", "test"],
  ["    next = min(next, f); return", "cutoff"],
  ["  if goal(node):", "fits"],
  [runsOn ? "    keep the better answer; return" : "    answer = path; stop", "goal"],
  ["  for child of node:", "expand"],
  ["    visit(child, g + cost)", "expand"],
];

export function codePanel({ player, view, say, stage }: Context): TemplateResult {
  const { step, nextBound } = player.scene;
  const { g, h, bound, round, path, outcome } = step;
  const hidden = hidesOutcome(player);
  const lit: unknown[] = path.length ? ["test"] : ["test", "root", round ? "deepen" : "first"];
  if (!hidden) lit.push(outcome, outcome !== "cutoff" && "fits");
  const values = {
    g,
    h: player.secret === "h" ? "?" : h,
    f: hidden ? "?" : g + h,
    bound,
    next: stage.settings.predict ? "?" : (nextBound ?? "∞"),
  };
  const lines = listing(view.endless).map(([text, moment]) =>
    !player.finale && lit.includes(moment)
      ? html`<mark>${text}</mark>`
      : html`<span>${text || " "}</span>`,
  );
  return html`<pre role="group" aria-label=${say.code}>${lines}</pre>
    <p>${Object.entries(values).map(([name, value]) => html`<span>${name} <b>${value}</b></span>`)}</p>`;
}
