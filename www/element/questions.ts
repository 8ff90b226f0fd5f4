// Predict mode: which steps are worth a question, and what each wrong answer reveals.

import type { Scene } from "../../build/full/core.js";
import type { Messages } from "../messages/element.ts";
import type { Language } from "../messages/language.ts";
import { tip } from "../puzzles/view.ts";
import type { Session } from "./session.ts";

export type Topic = "h" | "verdict" | "bound" | "winner";

export interface Question {
  prompt: string;
  /** `slip` is the misunderstanding behind a wrong choice, and undefined for the right one. */
  choices: { text: string; slip: string | undefined }[];
  why: string;
}

/** One question of each kind in this many steps leaves room to watch. */
const RHYTHM = 7;

/** What to ask on stepping from `before` to `scene`, if anything. */
export function topicFor(session: Session, before: Scene, scene: Scene): Topic | undefined {
  const { index, round, outcome } = scene.step;

  if (outcome === "goal") return scene.rival ? "winner" : undefined;
  if (round > before.step.round) return "bound";
  if (session.spec.heuristic === "none") return undefined;
  if (
    index % RHYTHM === 1 &&
    !session.weighted &&
    session.view.words.en.explainH(tip(scene.nodes), session.spec)
  )
    return "h";
  return index % RHYTHM === 4 ? "verdict" : undefined;
}

/** The right number, and up to three distinct wrong ones. */
function numbers(right: number, wrong: [number, string][]): Question["choices"] {
  const slips = new Map<number, string | undefined>([[right, undefined]]);
  for (const [value, slip] of wrong)
    if (value >= 0 && !slips.has(value) && slips.size < 4) slips.set(value, slip);
  return [...slips].sort(([a], [b]) => a - b).map(([value, slip]) => ({ text: `${value}`, slip }));
}

/** A question about the bound is put on the last step of the round that failed. */
export function questionFor(
  topic: Topic,
  { view, spec, weighted }: Session,
  scene: Scene,
  say: Messages,
  language: Language,
): Question {
  const { g, h, bound, path, outcome } = scene.step;
  const { mistakes } = say;
  const words = view.words[language];

  if (topic === "h") {
    const { why = "", slips = [] } = words.explainH(tip(scene.nodes), spec) ?? {};
    return {
      prompt: say.ask.h,
      choices: numbers(h, [...slips, [g + h, mistakes.f], [g, mistakes.g], [h + 1, ""]]),
      why,
    };
  }
  if (topic === "verdict") {
    const cut = outcome === "cutoff";
    const choices = [
      { text: say.outcomes.expand, slip: cut ? mistakes.onlyG : undefined },
      {
        text: say.outcomes.cutoff,
        slip: cut ? undefined : g + h === bound ? mistakes.equal : mistakes.early,
      },
    ].map((choice) => ({ ...choice, text: choice.text.slice(0, -1) }));
    return { prompt: say.ask.verdict(g, h, bound), choices, why: say.sum(g, h, bound, weighted) };
  }
  if (topic === "bound") {
    const next = scene.nextBound ?? bound;
    const inView = [scene.step, ...scene.siblings.flatMap((row) => row.earlier)].map(
      (node) => node.g + node.h,
    );
    const cut = [...new Set([...inView.filter((f) => f > bound), next])].sort((a, b) => a - b);
    const largest = Math.max(...cut, next + 1);
    const choices = numbers(next, [
      [bound, mistakes.same],
      [bound + 1, mistakes.plusOne],
      [largest, mistakes.tooFar],
    ]);
    return { prompt: say.ask.bound(cut.join(", ")), choices, why: say.leastCut(next) };
  }
  const answers = [scene.rival ?? [], path];
  const best = scene.best ?? path;
  const loser = answers.find((answer) => `${answer}` !== `${best}`) ?? path;
  const { why = "", slip = "" } = words.whyBetter?.(best, loser) ?? {};
  const choices = answers.map((answer) => ({
    text: view.pathName(answer),
    slip: answer === loser ? slip : undefined,
  }));
  return { prompt: say.ask.winner, choices, why };
}
