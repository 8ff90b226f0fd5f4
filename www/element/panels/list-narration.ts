// What a step over an open list does, and why.

import type { Fate, Listed, ListsAt, Met } from "../../../build/full/core.js";
import { fOf, type Sentence, tip } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { listedName, nodeName } from "./names.ts";

/** A longer answer is traced by its length alone. */
const MOST_TRACED = 8;

/** Half a sentence, of the first node of an open list. */
export function whyFirst(view: SearchView, node: Listed, isTied: boolean): string {
  const [say, key, name] = [view.say.lists, view.capabilities.sortKey, listedName(view, node)];
  if (!key) return view.capabilities.algorithm === "bfs" ? say.oldest(name) : say.newest(name);
  return say.least(
    name,
    key,
    key === "f" ? fOf(node) : node[key],
    isTied ? view.spec.ties : undefined,
  );
}

function whyTaken(view: SearchView, { taken, wasTied }: ListsAt): string {
  const [{ step }, say, name] = [view.moment, view.say.lists, listedName(view, taken)];
  if (!step.index) return say.alone(view.capabilities.hasNames ? name : undefined);
  const isEarly = step.outcome === "goal" && view.spec.goalTest === "generated";
  return isEarly ? say.testedEarly(name) : whyFirst(view, taken, wasTied);
}

/** What becomes of the children: the sentences, and the verdict. */
function ofChildren(view: SearchView, { met, foundGoal, taken }: ListsAt): [string[], string?] {
  const [say, through] = [view.say.lists, listedName(view, taken)];
  const having = (...fates: Fate[]): Met[] => met.filter(({ fate }) => fates.includes(fate));
  const names = (...fates: Fate[]): string[] =>
    having(...fates).map((child) => listedName(view, child));
  const about = (tell: (names: string[]) => string, ...fates: Fate[]): string =>
    having(...fates).length ? tell(names(...fates)) : "";
  const cheaper: Fate[] = ["cheaper", "reopened", "tooLate"];
  const [only, second] = having(...cheaper);
  const told = [
    about(say.opens, "new"),
    about(say.raises, "raised"),
    foundGoal ? say.foundGoal(listedName(view, tip(met))) : "",
    only && !second
      ? say.costsLess(through, listedName(view, only), only.g, only.was?.g ?? 0)
      : about((names) => say.allCostLess(through, names), ...cheaper),
  ].filter(Boolean);
  const ofClosed = about(say.reopens, "reopened") || about(say.staysClosed, "tooLate");
  const verdict = ofClosed
    ? view.say.join(ofClosed, about(say.newWay, "cheaper")).trim()
    : only && say.changes(having("cheaper").length);
  return [told.length ? told : [say.opensNothing], verdict ?? ""];
}

export function narrateLists(view: SearchView, lists: ListsAt): Sentence & { kind: string } {
  const [{ moment, words, capabilities }, { join, lists: say, outcomes, noAnswer }] = [
    view,
    view.say,
  ];
  const why = whyTaken(view, lists);
  if (lists.moves !== null) {
    const names = moment.nodes.map(({ label }) => nodeName(view, label)).reverse();
    const isShort = capabilities.hasNames && names.length <= MOST_TRACED;
    const trace = isShort ? say.trace(names) : say.traceLength(words.length(lists.moves));
    return {
      text: join(say.isGoal(why), names.length > 1 ? trace : ""),
      verdict: outcomes.goal,
      kind: "goal",
    };
  }
  if (lists.isFull) {
    const text = say.full(lists.openCount + lists.closedCount, listedName(view, lists.taken));
    return { text, verdict: say.outOfMemory, kind: "cutoff" };
  }
  const [told, verdict = ""] = ofChildren(view, lists);
  const text = told.reduce(join, say.closes(why));
  if (!moment.last) return { text, verdict, kind: "opened" };
  return {
    text: [verdict, say.empty].filter(Boolean).reduce(join, text),
    verdict: noAnswer,
    kind: "cutoff",
  };
}
