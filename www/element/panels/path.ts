import { html, type TemplateResult } from "lit";
import type { ListsAt } from "../../../build/full/core.js";
import { compact, grouped } from "../../messages/language.ts";
import type { SearchView } from "../model/view.ts";
import { foldedTree } from "./folded-tree.ts";
import { listTree } from "./list-tree.ts";
import { wholeTree } from "./whole-tree.ts";

/** "30 repeated, 63 new", once a round has been measured. */
export function repeatsText(
  { survey, say, settings, language }: SearchView,
  round: number,
): string {
  const { repeated, nodes = 0 } = survey.rounds[round] ?? {};
  if (repeated === undefined || settings.predict) return "";
  return say.repeats(compact(repeated, language), compact(nodes - repeated, language));
}

/** A new round is an event: it takes the room that the tree has just lost. */
function deepening(view: SearchView): unknown {
  const { moment, survey, say, commands } = view;
  const { round, path, bound } = moment.step;
  const [before, setBy] = [survey.rounds[round - 1], survey.rounds[round]?.setBy];
  if (path.length || !before || setBy === undefined) return "";
  return html`<div class="deepening">
    <span>${say.roundFailed(round)} · ${say.counts(grouped(before.nodes), grouped(before.expanded))}</span>
    <strong><s>${say.bound(before.bound)}</s> → ${say.bound(bound)}</strong>
    <button class="link" ?hidden=${setBy < view.settings.range[0]} @click=${() => commands.goTo(setBy)}>${say.setBy}</button>
  </div>`;
}

const treeBox = (view: SearchView, name: string, tree: unknown): TemplateResult =>
  html`<div class="tree"><svg viewBox="0 0 ${view.treeSize.join(" ")}" role="group" aria-label=${name}>${tree}</svg>${deepening(view)}</div>`;

function ofLists(view: SearchView, lists: ListsAt): TemplateResult {
  const { say, words, weighting } = view;
  return html`<header>
      <strong>${say.lists.tree}</strong>
      <span class="estimate">${weighting?.name}</span>
      <span class="last">${say.inMemory(words.states(lists.openCount + lists.closedCount))}</span>
    </header>${treeBox(view, say.lists.tree, listTree(view, lists))}`;
}

function ofRound(view: SearchView): TemplateResult {
  const { moment, say, words, weighting } = view;
  const { step, nextBound, nodes, goals, wholeRound } = moment;
  const whole = wholeRound && wholeTree(view, wholeRound);
  return html`<header>
      <strong>${say.round(step.round + 1)}</strong>
      <span>${say.bound(step.bound)}</span>
      <span class="estimate">${weighting?.name}</span>
      <span>${nextBound === null || goals || view.settings.predict ? "" : say.nextBound(nextBound)}</span>
      <span class="spare">${repeatsText(view, step.round)}</span>
      <span class="last">${view.capabilities.keepsVisited ? "" : say.inMemory(words.states(nodes.length))}</span>
    </header>
    ${treeBox(view, whole ? say.wholeRound : say.path, whole ?? foldedTree(view))}`;
}

export function pathPanel(view: SearchView): TemplateResult {
  const { lists } = view.moment;
  return html`<slot name="intro">${lists ? ofLists(view, lists) : ofRound(view)}</slot>`;
}
