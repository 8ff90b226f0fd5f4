import { html, type TemplateResult } from "lit-html";
import { grouped } from "../../messages/language.ts";
import type { Finale } from "../finale.ts";
import { card } from "./card.ts";
import { type Context, jump } from "./context.ts";

/** Longer answers get smaller cards. */
const MOST_ROOMY = 15;

function auditNote(context: Context, { cost }: Finale): unknown {
  const { say, player } = context;
  const { audit } = player;
  if (!audit) return say.checking;
  if (!audit.wrongCut) return say.asShort;
  return html`<b class="cut">${say.longer(cost, audit.bestCost)}</b> <button class="link" @click=${jump(context, audit.wrongCut.index)}>${say.wrongCut}</button>`;
}

/** What the restarts cost, and how little was kept. */
function summary({ session, say }: Context): string | undefined {
  const { stage, nodes, rounds, longestPath } = session.survey;
  if (stage !== "complete") return undefined;
  const earlier = rounds.at(-1)?.start ?? 0;
  const share = (earlier / nodes).toLocaleString("en", {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  return `${earlier ? say.restarts(share, grouped(earlier), grouped(nodes)) : ""} ${say.mostInMemory(longestPath)}`;
}

export function answerPanel(context: Context, finale: Finale): TemplateResult {
  const { player, view, say, words, stage } = context;
  const { path, cost, trail, shown, weighted, greedy } = finale;
  const [width, height] = trail.length > MOST_ROOMY ? [30, 28] : [92, 50];
  const cards = trail.map((node, i) => {
    const name = i ? view.moveName(node.label) : height < 40 ? "•" : say.start;
    const kind = i === shown ? "on goal" : i < shown ? "on" : "";
    const press = (): void => {
      stage.pause();
      player.showMoves(i);
    };
    const face =
      height < 40
        ? { kind, name }
        : { kind, name, node, detail: view.detail ? undefined : `g ${node.g}` };
    return html`<button title=${name} @click=${press} aria-current=${i === shown}><svg viewBox="-2 -2 ${width + 4} ${height + 4}" width="${(width + 4) / 15}em">${card(context, face, width, height)}</svg></button>`;
  });
  const notes = [
    weighted && auditNote(context, finale),
    greedy && words.greedy?.(greedy, path),
    context.session.weighted && !weighted ? say.withoutWeight : summary(context),
  ];
  return html`<header>
      <strong>${weighted ? say.anAnswer : say.bestAnswer}</strong>
      <span>${words.length(path.length)}</span>
      <span>${cost === path.length ? "" : say.cost(cost)}</span>
      <button class="link last" @click=${jump(context, player.scene.step.index)}>${say.backToSearch}</button>
    </header>
    <div class="answer">
      <p class="result ${weighted ? "" : "good"} ${trail.length > MOST_ROOMY ? "long" : ""}">${view.pathName(path) || say.solved}</p>
      <div class="cards">${cards}</div>
      ${notes.filter(Boolean).map((note) => html`<p>${note}</p>`)}
    </div>`;
}
