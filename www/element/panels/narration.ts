import { fOf, type Sentence } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";

/** `kind` is the class of its verdict. */
type Narration = Sentence & { kind?: string };

function narrateNode(view: SearchView): Narration {
  const { answer, moment, trail, audit, survey, capabilities, say, words, weighting } = view;
  if (answer) {
    const { move, path } = answer;
    const text = move
      ? say.join(words.move(trail), say.answerStep(move, path.length))
      : path.length
        ? say.answerStart
        : "";
    return { text, verdict: move === path.length ? say.outcomes.goal : "", kind: "goal" };
  }
  const { step } = moment;
  const { index, round, bound, h, outcome, path } = step;
  const plain = { verdict: say.outcomes[outcome], kind: outcome };
  if (audit?.blame?.index === index) {
    const { cut, distance, skipped } = audit.blame;
    if (skipped) return { ...plain, text: say.wronglySkipped(skipped) };
    return { ...plain, text: (cut ? say.wronglyCut : say.boundTooHigh)(h, distance) };
  }
  const before = survey.rounds[round - 1];
  if (moment.cutReason === "dearGoal")
    return { ...plain, text: say.join(words.move(trail), say.dearGoal(step)) };
  // With no heuristic there is no h or f to speak of.
  if (!capabilities.informed && outcome !== "goal") {
    const text = path.length
      ? say.join(words.move(trail), say.spent(step))
      : say.blindRound(bound, before?.bound);
    return { ...plain, text };
  }
  if (!path.length) {
    return before
      ? { ...plain, text: say.newRound(before.bound, bound), verdict: say.restart }
      : { ...plain, text: say.firstRound(weighting?.h ?? h, bound) };
  }
  const sum =
    outcome === "goal"
      ? ""
      : say.sum(step, fOf(step), weighting?.h ?? (capabilities.admissible ? undefined : `${h}`));
  return {
    ...plain,
    ...(words.narrate?.(moment, trail) ?? { text: say.join(words.move(trail), sum) }),
  };
}

/** What happens at this step, and why. */
export function narrate(view: SearchView): Narration {
  const { answer, moment, survey, say } = view;
  const narration = narrateNode(view);
  if (answer || !moment.last || survey.stage !== "complete" || survey.answer) return narration;
  const text = say.join(narration.text, say.nothingCut);
  return { text, verdict: say.noAnswer, kind: "cutoff" };
}
