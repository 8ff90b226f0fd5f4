import { html, type TemplateResult } from "lit-html";
import type { Sentence } from "../../puzzles/view.ts";
import type { Quiz } from "../player.ts";
import { questionFor } from "../questions.ts";
import type { Context } from "./context.ts";

/** Any faster, and a screen reader could not keep up. */
const FASTEST_SPOKEN = 0.5;

function narrate({ player, session, say, words }: Context): Sentence & { kind?: string } {
  const { finale, scene, trail, audit } = player;
  if (finale) {
    const { shown, path } = finale;
    const text = shown
      ? say.join(words.move(trail), say.answerStep(shown, path.length))
      : path.length
        ? say.answerStart
        : "";
    return { text, verdict: shown === path.length ? say.outcomes.goal : "", kind: "goal" };
  }
  const { index, round, bound, g, h, outcome, path } = scene.step;
  const plain = { verdict: say.outcomes[outcome], kind: outcome };
  if (audit?.wrongCut?.index === index)
    return { ...plain, text: say.wronglyCut(h, audit.wrongCut.truth) };
  const before = session.survey.rounds[round - 1];
  // With no heuristic there is no h or f to speak of.
  if (session.spec.heuristic === "none" && outcome !== "goal") {
    const text = path.length
      ? say.join(words.move(trail), say.spent(g, bound))
      : say.blindRound(bound, before?.bound);
    return { ...plain, text };
  }
  if (!path.length) {
    return before
      ? { ...plain, text: say.newRound(before.bound, bound), verdict: say.restart }
      : { ...plain, text: say.firstRound(bound) };
  }
  const sum = outcome === "goal" ? "" : say.sum(g, h, bound, session.weighted);
  return {
    ...plain,
    ...(words.narrate?.(scene, trail) ?? { text: say.join(words.move(trail), sum) }),
  };
}

function quiz({ player, session, say, stage }: Context, { topic, choice }: Quiz): TemplateResult {
  const { prompt, choices, why } = questionFor(topic, session, player.scene, say, stage.language);
  const answered = choice !== undefined;
  const slip = choices[choice ?? -1]?.slip;
  const verdict =
    choice === -1
      ? ""
      : slip === undefined
        ? html`<b class="goal">${say.right}</b>`
        : html`<b class="cutoff">${say.wrong}</b> ${slip}`;
  const buttons = choices.map((each, i) => {
    const right = answered && each.slip === undefined;
    return html`<button class="pill ${right ? "goal" : i === choice ? "cutoff" : ""}" aria-disabled=${answered} @click=${() => player.choose(i)}>${each.text}${right ? " ✓" : i === choice ? " ✕" : ""}</button>`;
  });
  const goOn = (): void => {
    // The button is about to go, and the keys must not go with it.
    if (answered) stage.root.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
    void player.forward();
  };
  return html`<div class="question"><b>${prompt}</b><span class="choices">${buttons}</span><button class="link" @click=${goOn}>${answered ? say.next : say.reveal}</button></div>
    <p class="why">${answered ? html`${verdict} ${why}` : ""}</p>`;
}

export function sentencePanel(context: Context): TemplateResult {
  const { player, stage } = context;
  const { playing, speed } = stage.playback;
  const { text, verdict, kind } = narrate(context);
  const spoken = !playing || speed <= FASTEST_SPOKEN || player.quiz;
  return html`<div aria-live=${spoken ? "polite" : "off"} aria-atomic="true">${player.quiz ? quiz(context, player.quiz) : html`<p>${context.say.join(text, "")}<b class=${kind ?? ""}>${verdict}</b></p>`}</div>`;
}
