import { BestFirst, Run as CoreRun } from "../../build/full/core.js";
import { callCore, fail, IdaStarError } from "./error.ts";
import { Instance } from "./instance.ts";
import { inSlices, nextSlice, type WorkOptions } from "./slices.ts";
import type { Spec, TextSpec } from "./spec.ts";

export const MEMORY_CAP = 500_000;
export const SECONDS_EACH = 3;

export interface Contender {
  /** Iterative deepening is "ida" with the heuristic "none". */
  algorithm: "bfs" | "astar" | "ida";
  heuristic: string;
  weight: number;
  /** What `search()` takes to run an "ida" row. */
  spec: TextSpec;
  /** "endless" cannot start, since a node has endlessly many children. */
  status: "running" | "solved" | "memory" | "time" | "endless" | "overflow";
  nodes: number;
  /** The most nodes in memory at once. */
  memory: number;
  /** Only for "bfs" and "astar". */
  open?: number;
  closed?: number;
  ms: number;
  moves?: number | undefined;
  cost?: number | undefined;
}

export interface CompareOptions extends WorkOptions<Contender[]> {
  /** The most states that BFS and A* may hold, up to the default of 500,000. */
  memory?: number | undefined;
  /** The processor time after which a row gives up. 3 by default. */
  seconds?: number | undefined;
  /** Which rows to run. */
  only?: ((row: Contender) => boolean) | undefined;
}

/** A row's search. `work` updates the row, and tells whether the search is over. */
interface Racer {
  work(ms: number): boolean;
  free(): void;
}

function deepening(instance: Instance, row: Contender): Racer {
  const run = new CoreRun(instance.core);
  return {
    work(ms) {
      const over = run.measure(ms) === true;
      const { nodes, longestPath, answer } = run.survey();
      Object.assign(row, { nodes, memory: longestPath });
      if (over)
        Object.assign(row, { status: "solved", moves: answer?.path.length, cost: answer?.cost });
      return over;
    },
    free: () => run.free(),
  };
}

function bestFirst(instance: Instance, row: Contender, cap: number): Racer {
  const search = new BestFirst(instance.core, row.algorithm === "astar", cap);
  return {
    work(ms) {
      const over = search.work(ms);
      const { outOfMemory, ...tally } = search.tally();
      Object.assign(row, tally, { memory: tally.open + tally.closed });
      if (over) row.status = tally.cost === undefined && outOfMemory ? "memory" : "solved";
      return over;
    },
    free: () => search.free(),
  };
}

/** Runs one row to its end. Tables are built before its clock starts. */
function race(row: Contender, options: CompareOptions, report: () => Contender[]): Promise<void> {
  const { memory = MEMORY_CAP, seconds = SECONDS_EACH } = options;
  return Instance.lend(row.spec, async (instance) => {
    // The rows start together, and must not take their first slices in one task.
    await nextSlice();
    await instance.prepare(options);
    let racer: Racer | undefined;
    const work = (ms: number): true | undefined => {
      racer ??=
        row.algorithm === "ida" ? deepening(instance, row) : bestFirst(instance, row, memory);
      const began = performance.now();
      const over = callCore(() => racer?.work(ms));
      row.ms += performance.now() - began;
      if (!over && row.ms >= seconds * 1000) row.status = "time";
      return row.status !== "running" || undefined;
    };
    try {
      await inSlices(work, options, report);
    } catch (error) {
      if (!(error instanceof IdaStarError)) throw error;
      row.status = error.fault.code === "endlessChildren" ? "endless" : "overflow";
    } finally {
      racer?.free();
    }
  });
}

async function lineUp(spec: Spec | TextSpec): Promise<Contender[]> {
  const [settings, ownWeight] = await Instance.lend(
    spec,
    (instance) => [instance.settings(), instance.core.weight()] as const,
  );
  const chosen = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  const { heuristic: own = "textbook", radius, ...rules } = chosen;
  const heuristics = settings.find(({ name }) => name === "heuristic")?.choices ?? [];
  const row = (algorithm: Contender["algorithm"], heuristic: string, weight = 1): Contender => ({
    algorithm,
    heuristic: algorithm === "bfs" ? "none" : heuristic,
    weight,
    spec: {
      ...rules,
      puzzle: spec.puzzle,
      input: String(spec.input),
      heuristic,
      weight: String(weight),
      radius: heuristic === own ? radius : undefined,
    },
    ...{ status: "running", nodes: 0, memory: 0, ms: 0 },
  });
  return [
    row("bfs", "textbook"),
    row("astar", own === "none" ? "textbook" : own),
    ...heuristics.map((heuristic) => row("ida", heuristic)),
    ...(ownWeight === 1 ? [] : [row("ida", own, ownWeight)]),
  ];
}

/** Runs BFS, A*, iterative deepening and IDA* with each heuristic on one instance, side by side. */
export async function compare(
  spec: Spec | TextSpec,
  options: CompareOptions = {},
): Promise<Contender[]> {
  const { memory = MEMORY_CAP, seconds = SECONDS_EACH, only = () => true } = options;
  if (!Number.isInteger(memory) || memory < 1 || memory > MEMORY_CAP) {
    fail("outOfRange", "memory", "memory", memory, 1, MEMORY_CAP);
  }
  if (!(seconds > 0)) fail("notPositive", "seconds", "seconds", seconds);
  const rows = (await lineUp(spec)).filter(only);
  const report = (): Contender[] => rows.map((row) => ({ ...row }));
  await Promise.all(rows.map((row) => race(row, options, report)));
  return rows;
}
