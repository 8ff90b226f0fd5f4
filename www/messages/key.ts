import type { Capabilities, KeyWords } from "../../build/full/core.js";
import { en, type Options } from "./key.en.ts";
import { zh } from "./key.zh.ts";
import type { Language } from "./language.ts";

/** All that the answer key of one spec says. `options` have every default filled in. */
export function keyWords(
  puzzle: keyof typeof en.puzzles,
  options: Options,
  can: Capabilities,
  language: Language,
  blank: boolean,
): KeyWords {
  const say = { en, zh }[language];
  const own = say.puzzles[puzzle];
  const { heuristic = "textbook", weight = "" } = options;
  const h = [
    can.informed ? ({ ...own.h(options), own: say.ownH }[heuristic] ?? "") : say.noH,
    ...(can.weighted ? [say.weight(weight)] : []),
  ];
  const hasLists = can.algorithm !== "ida";
  const rules = hasLists
    ? [...say.listRules(can, options), can.hasNames ? "" : say.byPath]
    : say.rules(can);
  // A graph's key ends by saying whether it is, and its handout must not hint at that.
  const risk = can.risk && !can.hasNames ? say.risky : "";
  return {
    ...say.fixed,
    ...(hasLists && say.ofLists),
    title: say.title(say.algorithms[can.algorithm], own.name ?? options.puzzle ?? "", blank),
    problem: own.problem(options),
    conventions: [...h, ...own.children(options, can), ...rules, risk].filter(Boolean),
    nameOrder: options.order === "name" || options.ties === "name" ? say.fixed.nameOrder : "",
    moveName: puzzle === "egyptian" ? "1/{}" : "{}",
  };
}
