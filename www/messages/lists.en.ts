// The searches over an open list.

import type { SortKey } from "../../build/full/core.js";
import { grouped, plural } from "./language.ts";

/** Such a list is only counted. */
export const isTooLong = (names: string[]): boolean =>
  names.length > 4 || (names.length > 2 && names.join("").includes("…"));

const all = (names: string[]): string =>
  isTooLong(names)
    ? plural(names.length, "node")
    : [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

const TIES: Record<string, string> = {
  name: "by name",
  h: "(least h, then oldest)",
  oldest: "as the oldest",
  newest: "as the newest",
};

export const en = {
  tree: "Search tree",
  open: "Open",
  closed: "Closed",
  order: { bfs: "oldest first", dfs: "newest first" } as Record<string, string>,
  leastFirst: (key: SortKey) => `least ${key} first`,
  asOpened: "in the order opened",
  asTaken: "in the order taken",
  counted: (list: string, n: number) => `${list} ${grouped(n)}`,
  node: "node",
  parent: "parent",
  more: (n: number) => `${grouped(n)} more`,
  replaced: "replaced",
  reopened: "reopened",
  held: (open: number, closed: number) => `${grouped(open)} open, ${grouped(closed)} closed`,

  // Why a node is taken. Each is half a sentence.
  alone: (name = "the start") => `At first only ${name} is open`,
  least: (name: string, key: SortKey, value: number, ties?: string) =>
    `${name} has the least ${key}, ${value}${ties ? `, and wins the tie ${TIES[ties]}` : ""}`,
  oldest: (name: string) => `${name} has been open longest`,
  newest: (name: string) => `${name} is on top of the stack`,
  testedEarly: (name: string) => `${name} was tested as soon as it was generated`,

  sentence: (why: string) => `${why}.`,
  closes: (why: string) => `${why}, so it is taken and closed.`,
  isGoal: (why: string) => `${why}. It is a goal.`,
  trace: (names: string[]) => `Its parents lead back to the start: ${names.join(" ← ")}.`,
  traceLength: (length: string) => `Its parents lead back to the start in ${length}.`,
  opens: (names: string[]) => `It opens ${all(names)}.`,
  opensNothing: "It has no new child.",
  raises: (names: string[]) => `It puts ${all(names)} back on top, as its own.`,
  costsLess: (through: string, name: string, g: number, was: number) =>
    `Through ${through}, ${name} costs ${g} in place of ${was}:`,
  allCostLess: (through: string, names: string[]) =>
    `Through ${through}, ${all(names)} cost less than before:`,
  changes: (n: number): string =>
    n > 1 ? "their g and their parents change." : "its g and its parent change.",
  reopens: (names: string[]) => `${all(names)} must be reopened.`,
  staysClosed: (names: string[]) => `${all(names)} ${names.length > 1 ? "stay" : "stays"} closed.`,
  newWay: (names: string[]) => `The new way is kept for ${all(names)}.`,
  foundGoal: (name: string) => `Its child ${name} is a goal, so it looks no further.`,
  empty: "The open list is empty.",
  full: (held: number, name: string) =>
    `With ${grouped(held)} states held, there is no room for the next child of ${name}. IDA* would hold only one path.`,
  outOfMemory: "Out of memory.",
  cheapest: "A cheapest answer",
  asCheap: "Of answers this cheap, the best comes first in the order of moves.",
  seeBest: "See that one",
  heldInAll: (n: number) => `It ends with ${plural(n, "node")} in memory.`,

  memory: "Nodes in memory",
  ida: (n: number) => `IDA* (dashed) never holds more than ${n}`,
  idaSoFar: (n: number, nodes: string) => `IDA* (dashed) holds at most ${n} in ${nodes} steps`,

  notFirst: (key: SortKey | null, takesOldest: boolean) =>
    key
      ? `Its ${key} is larger.`
      : takesOldest
        ? "It was opened later."
        : "It lies lower on the stack.",
  ask: "Which node is taken next?",
};
