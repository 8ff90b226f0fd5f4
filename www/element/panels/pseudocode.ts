// The pseudocode of each algorithm, with the lines that a step runs.

import type { Fate, ListsAt } from "../../../build/full/core.js";
import { fOf, type Listing } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";

/** A line, and whether it is lit. One that this search does not have is false. */
type Line = [text: string, isLit?: unknown] | false;

const SKIPS: Record<string, string> = { path: ", not on path", visited: ", not visited" };

const listing = (lines: Line[], values: Listing["values"]): Listing => ({
  lines: lines.flatMap((line) => (line ? [[line[0], !!line[1]]] : [])),
  values,
});

function ofIda(view: SearchView): Listing {
  const { moment, secret, hidesOutcome: hidden, capabilities: can } = view;
  const { step, nextBound, cutReason } = moment;
  const { g, h, bound, round } = step;
  const [isRoot, outcome] = [!step.path.length, !hidden && step.outcome];
  const [ending, hasEnded] = can.defined
    ? ["it was cut off", outcome === "cutoff"]
    : ["too small or a goal", outcome === "goal" || cutReason === "tooSmall"];
  const lines: Line[] = [
    ["bound = h(start)", isRoot && !round],
    ["loop:"],
    ["  next = ∞", isRoot],
    ["  visit(start, 0)", isRoot],
    ["  if answer or next = ∞: stop"],
    ["  bound = next", isRoot && round],
    [""],
    ["visit(node, g):"],
    ["  f = g + h(node)", true],
    ["  if f > bound:", true],
    ["    next = min(next, f); return", outcome === "cutoff"],
    ["  if goal(node):", outcome && outcome !== "cutoff"],
    [
      can.lastRoundRunsOn ? "    keep the better answer; return" : "    answer = path; stop",
      outcome === "goal",
    ],
    [`  for child of node${SKIPS[view.spec.repeats ?? ""] ?? ""}:`, outcome === "expand"],
    ["    visit(child, g + cost)", outcome === "expand"],
    can.endlessChildren && [`    if ${ending}: break`, !isRoot && outcome && hasEnded],
  ];
  return listing(lines, {
    g,
    h: secret === "h" ? "?" : (view.weighting?.h ?? h),
    f: hidden ? "?" : fOf(step),
    bound,
    next: view.settings.predict ? "?" : (nextBound ?? "∞"),
  });
}

function ofLists(view: SearchView, lists: ListsAt): Listing {
  const {
    moment,
    spec,
    capabilities: { algorithm },
  } = view;
  const { g, h, index, outcome } = moment.step;
  const has = (...fates: Fate[]): boolean => lists.met.some(({ fate }) => fates.includes(fate));
  const [key, isGoal, isEarly] = [
    view.capabilities.sortKey,
    outcome === "goal",
    spec.goalTest === "generated",
  ];
  const [improves, isOver] = [key === "f" || key === "g", isEarly && isGoal];
  const first = key ? `least ${key}` : algorithm === "bfs" ? "oldest" : "newest";
  const lines: Line[] = [
    ["open = {start}; closed = {}", !index],
    isEarly && ["if goal(start): stop", !index],
    ["while open is not empty:"],
    [`  node = the ${first} in open`, !isOver],
    ["  move node to closed", !isOver],
    !isEarly && ["  if goal(node):", true],
    !isEarly && ["    trace its parents; stop", isGoal],
    ["  for child of node:", !isGoal],
    ["    if child is new:", has("new")],
    ["      add it to open", has("new")],
    improves && [
      `    else if cheaper${spec.reopen === "false" ? " and open" : ""}:`,
      has("cheaper", "reopened"),
    ],
    algorithm === "dfs" && ["    else if it is open:", has("raised")],
    (improves || algorithm === "dfs") && [
      "      set its g and parent",
      has("cheaper", "reopened", "raised"),
    ],
    algorithm === "dfs" && ["      move it to the top", has("raised")],
    spec.reopen === "true" && ["      if closed: reopen it", has("reopened")],
    isEarly && ["    if goal(child):", lists.foundGoal],
    isEarly && ["      trace its parents; stop", isOver && index],
    ["no answer", moment.last && !isGoal && !lists.isFull],
  ];
  return listing(lines, {
    g,
    h,
    f: fOf(moment.step),
    open: lists.openCount,
    closed: lists.closedCount,
  });
}

export const pseudocode = (view: SearchView): Listing =>
  view.moment.lists ? ofLists(view, view.moment.lists) : ofIda(view);
