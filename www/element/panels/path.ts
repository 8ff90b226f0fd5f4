import { html, type TemplateResult } from "lit-html";
import { compact } from "../../messages/language.ts";
import { type Context, jump } from "./context.ts";
import { tree } from "./tree.ts";

/** "30 repeated, 63 new", once a round has been measured. */
export function repeatsText({ session, say, stage }: Context, round: number): string {
  const repeated = session.repeated(round);
  const nodes = session.survey.rounds[round]?.nodes ?? 0;
  if (repeated === undefined || stage.settings.predict) return "";
  return say.repeats(compact(repeated, stage.language), compact(nodes - repeated, stage.language));
}

/** A new round is an event: it takes the room that the tree has just lost. */
function deepening(context: Context): unknown {
  const { player, session, say } = context;
  const { round, path, bound } = player.scene.step;
  const [before, now] = [session.survey.rounds[round - 1], session.survey.rounds[round]];
  if (path.length || !before || now?.setBy === undefined) return "";
  return html`<div class="deepening">
    <span>${say.roundFailed(round)} · ${say.nodes(before.nodes)}</span>
    <strong><s>${say.bound(before.bound)}</s> → ${say.bound(bound)}</strong>
    <button class="link" ?hidden=${now.setBy < context.stage.settings.range[0]} @click=${jump(context, now.setBy)}>${say.setBy}</button>
  </div>`;
}

export function pathPanel(context: Context): TemplateResult {
  const { player, say, words, stage } = context;
  const { step, nextBound, nodes, goals } = player.scene;
  return html`<header>
      <strong>${say.round(step.round + 1)}</strong>
      <span>${say.bound(step.bound)}</span>
      <span>${nextBound === undefined || goals || stage.settings.predict ? "" : say.nextBound(nextBound)}</span>
      <span class="spare">${repeatsText(context, step.round)}</span>
      <span class="last">${say.inMemory(words.states(nodes.length))}</span>
    </header>
    <div class="tree">${tree(context)}${deepening(context)}</div>`;
}
