// A comparison as text.

import { type Contender, timeText, usesHeuristic } from "../api/compare.ts";
import { MESSAGES } from "../messages/element.ts";
import type { Language } from "../messages/language.ts";
import { lookOf } from "../puzzles/index.ts";

export function nameOf(
  { algorithm, heuristic, weight, spec }: Contender,
  language: Language,
): string {
  const { compare: say, algorithms, choice } = MESSAGES[language];
  const own = algorithms[spec.algorithm ?? "ida"] ?? "";
  if (heuristic === "none" && algorithm === "ida") return say.deepening;
  if (!usesHeuristic(algorithm, heuristic)) return own;
  const name =
    lookOf(spec.puzzle)?.words[language].names[heuristic] ?? choice[`heuristic ${heuristic}`];
  return `${own} · ${name}${weight === 1 ? "" : say.weight(weight)}`;
}

export function answerOf(
  row: Contender,
  all: Contender[],
  running: boolean,
  language: Language,
): string {
  const say = MESSAGES[language].compare;
  const { status, moves = 0, cost = 0, spec } = row;
  if (status !== "solved") return say.status[status === "running" && !running ? "stopped" : status];
  const beaten = all.some((other) => other.cost !== undefined && other.cost < cost);
  const length = lookOf(spec.puzzle)?.words[language].length(moves);
  const { list, cost: costing } = MESSAGES[language];
  return list([length, cost !== moves && costing(cost), beaten && say.notBest]);
}

export function cellsOf(rows: Contender[], running: boolean, language: Language): string[][] {
  const cells = (row: Contender): string[] =>
    [
      nameOf(row, language),
      row.nodes,
      row.expanded,
      row.memory,
      timeText(row),
      answerOf(row, rows, running, language),
    ].map(String);
  return [MESSAGES[language].compare.columns, ...rows.map(cells)];
}

export const asCsv = (cells: string[][]): string =>
  cells
    .map(
      (row) =>
        `${row.map((cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",")}\n`,
    )
    .join("");

export function asMarkdown([head = [], ...body]: string[][]): string {
  const line = (row: string[]): string =>
    `| ${row.map((cell) => cell.replace(/[*|]/g, "\\$&")).join(" | ")} |\n`;
  return [head, ["---", "---:", "---:", "---:", "---:", "---"], ...body].map(line).join("");
}
