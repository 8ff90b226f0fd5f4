import { CoreRacer, type CoreRun, type RaceStatus, type Score } from "../../build/full/core.js";
import { fail } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import { readSpec, type Spec, type TextSpec, withSpec } from "./spec.ts";

export const MEMORY_CAP = 500_000;
export const SECONDS_EACH = 3;

export interface Contender extends Omit<Score, "status"> {
  /** Iterative deepening is "ida" with the heuristic "none". */
  algorithm: "bfs" | "astar" | "ida";
  heuristic: string;
  weight: number;
  /** What `search()` takes to run an "ida" row. */
  spec: TextSpec;
  status: RaceStatus | "time";
  ms: number;
}

export interface CompareOptions extends WorkOptions<Contender[]> {
  /** The most states that BFS and A* may hold, up to the default of 500,000. */
  memory?: number | undefined;
  /** The processor time after which a row gives up. 3 by default. */
  seconds?: number | undefined;
  /** Which rows to run. */
  only?: ((row: Contender) => boolean) | undefined;
}

function lineUp(spec: Spec | TextSpec, core: CoreRun): Contender[] {
  const [options, { weighted, weightPercent, informed }] = [core.options(), core.capabilities()];
  const chosen = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  const { heuristic: own = "textbook", radius, ...rules } = chosen;
  const heuristics = options.find(({ name }) => name === "heuristic")?.choices ?? [];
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
    row("astar", informed ? own : "textbook"),
    ...heuristics.map((heuristic) => row("ida", heuristic)),
    ...(weighted ? [row("ida", own, weightPercent / 100)] : []),
  ];
}

/** Runs BFS, A*, iterative deepening and IDA* with each heuristic on one puzzle, side by side. */
export async function compare(
  spec: Spec | TextSpec,
  options: CompareOptions = {},
): Promise<Contender[]> {
  const { memory = MEMORY_CAP, seconds = SECONDS_EACH, only = () => true } = options;
  if (!Number.isInteger(memory) || memory < 1 || memory > MEMORY_CAP) {
    fail("outOfRange", "memory", "memory", memory, 1, MEMORY_CAP);
  }
  if (!(seconds > 0)) fail("notPositive", "seconds", "seconds", seconds);
  const rows = (await withSpec(spec, (core) => lineUp(spec, core))).filter(only);

  const lanes: { row: Contender; core: CoreRun; racer?: CoreRacer }[] = rows.map((row) => ({
    row,
    core: readSpec(row.spec),
  }));
  const leave = (): void => {
    const lane = lanes.shift();
    lane?.racer?.free();
    lane?.core.free();
  };
  // The rows take turns in one loop, so whatever ends it ends them all.
  const takeTurn = (ms: number): Contender[] | undefined => {
    const [lane] = lanes;
    // A row's tables are built before its clock starts.
    if (lane?.core.prepare(ms)) {
      const { row, core } = lane;
      lane.racer ??= new CoreRacer(core, row.algorithm, memory);
      const began = performance.now();
      Object.assign(row, lane.racer.work(ms));
      row.ms += performance.now() - began;
      if (row.status === "running" && row.ms >= seconds * 1000) row.status = "time";
    }
    if (lane?.row.status === "running") lanes.push(...lanes.splice(0, 1));
    else leave();
    return lanes.length ? undefined : rows;
  };
  try {
    return await inSlices(takeTurn, options, () => rows.map((row) => ({ ...row })));
  } finally {
    while (lanes.length) leave();
  }
}
