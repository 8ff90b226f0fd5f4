import { MOST_STATES } from "../../build/catalog.ts";
import {
  type Algorithm,
  CoreRacer,
  type CoreRun,
  type RaceStatus,
  type Score,
} from "../../build/full/core.js";
import { loadCore } from "./core.ts";
import { fail } from "./error.ts";
import { inSlices, type WorkOptions } from "./slices.ts";
import { type AnySpec, asText, OWN_H, ownHOf, readSpec, type TextSpec } from "./spec.ts";

export const SECONDS_EACH = 3;

export const usesHeuristic = (algorithm: Algorithm, heuristic: string): boolean =>
  heuristic !== "none" && ["ida", "astar", "greedy"].includes(algorithm);

/** A first run also pays for compiling and for new memory, so a quick row is run again. */
const MOST_RUNS = 5;
const ENOUGH_MS = 350;
/** Some browsers' clocks tick only once a millisecond. */
const LEAST_MS = 5;

export interface Contender extends Omit<Score, "status"> {
  /** Iterative deepening is "ida" with the heuristic "none". The first row is "bfs" even where it goes by cost. */
  algorithm: Algorithm;
  heuristic: string;
  weight: number;
  /** What `search()` takes to run the row. */
  spec: TextSpec;
  status: RaceStatus | "time" | "noKey";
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

/** Its milliseconds, to as many digits as mean something. */
export const timeText = ({ ms }: Contender): string =>
  ms < LEAST_MS ? `<${LEAST_MS}` : String(Math.round(Number(ms.toPrecision(2))));

/** One row's runs: the first gives its score, and the quickest its time. */
class Lane {
  readonly #row: Contender;
  readonly #core: CoreRun;
  #racer: CoreRacer | undefined;
  #runs = 0;
  #runMs = 0;
  #allMs = 0;

  constructor(row: Contender) {
    this.#row = row;
    this.#core = readSpec(row.spec);
  }

  get isFirstRun(): boolean {
    return this.#runs === 0;
  }

  /** False when it has no more to do. Tables and lists are set up before the clock starts. */
  work(ms: number, memory: number, mostMs: number): boolean {
    const [row, isFirst] = [this.#row, this.isFirstRun];
    if (!this.#core.prepare(ms)) return true;
    this.#racer ??= new CoreRacer(this.#core, memory);
    const began = performance.now();
    const score = this.#racer.work(ms);
    this.#runMs += performance.now() - began;
    if (isFirst) {
      const isLate = score.status === "running" && this.#runMs >= mostMs;
      Object.assign(row, score, { ms: this.#runMs }, isLate && { status: "time" });
      if (isLate) return false;
    }
    if (score.status === "running") return true;

    row.ms = Math.min(row.ms, this.#runMs);
    this.#allMs += this.#runMs;
    this.#racer.free();
    [this.#racer, this.#runMs] = [undefined, 0];
    return ++this.#runs < MOST_RUNS && this.#allMs < Math.min(ENOUGH_MS, mostMs);
  }

  free(): void {
    this.#racer?.free();
    this.#core.free();
  }
}

function lineUp(spec: AnySpec, core: CoreRun): Contender[] {
  const [options, can] = [core.options(), core.capabilities()];
  const option = (name: string) => options.find((each) => each.name === name);
  const { value: own = "textbook", choices: heuristics = [own] } = option("heuristic") ?? {};
  // What the spec's own algorithm has no use for must not change the other rows.
  const given = Object.entries(spec).filter(
    ([name]) => ["puzzle", "input"].includes(name) || (name !== "heuristic" && option(name)),
  );
  const texts = given.map(([name, value]) => [name, asText(name, value).trim()]);
  const { radius, versus: _, ...rules } = Object.fromEntries(texts);
  const barred = can.endlessChildren ? "endless" : can.hasKeys ? undefined : "noKey";
  const row = (algorithm: Algorithm, heuristic: string, weight?: string): Contender => ({
    algorithm,
    heuristic,
    weight: weight ? Number(weight) : 1,
    spec: {
      ...rules,
      algorithm: algorithm === "ida" ? undefined : algorithm,
      heuristic: option("heuristic") && heuristic,
      ...(heuristic === "own" && { [OWN_H]: ownHOf(spec) }),
      weight,
      radius: heuristic === "table" ? radius : undefined,
    },
    status: (algorithm !== "ida" && barred) || "running",
    ...{ nodes: 0, expanded: 0, memory: 0, ms: 0 },
  });
  const hasCosts = can.defined || (option("cost")?.value ?? "unit") !== "unit";
  // It keeps the spec's h for whoever opens it and turns to A*, but must not break ties by that.
  const blind = row(hasCosts ? "ucs" : "bfs", own);
  if (hasCosts && !can.hasNames) blind.spec.ties ||= "oldest";
  const rows = [
    { ...blind, algorithm: "bfs" as const, heuristic: "none" },
    row("astar", own === "none" && can.algorithm !== "astar" ? "textbook" : own),
    ...heuristics.map((heuristic) => row("ida", heuristic)),
  ];
  const usesH = usesHeuristic(can.algorithm, own);
  const weight = usesH && can.weightPercent !== 100 ? String(can.weightPercent / 100) : undefined;
  const hasOwnRow =
    !weight && rows.some((each) => (each.spec.algorithm ?? "ida") === can.algorithm);
  return hasOwnRow ? rows : [...rows, row(can.algorithm, own, weight)];
}

/** The rows take turns in one loop, so whatever ends it ends them all. The core must have been loaded. */
export class Race {
  readonly rows: Contender[];
  readonly #lanes: Lane[];
  readonly #limits: [memory: number, mostMs: number];

  constructor(spec: AnySpec, options: CompareOptions) {
    const { memory = MOST_STATES, seconds = SECONDS_EACH, only = () => true } = options;
    if (!Number.isInteger(memory) || memory < 1 || memory > MOST_STATES) {
      fail("outOfRange", "memory", "memory", memory, 1, MOST_STATES);
    }
    if (!(seconds > 0)) fail("notPositive", "seconds", "seconds", seconds);
    const core = readSpec(spec);
    try {
      this.rows = lineUp(spec, core).filter(only);
    } finally {
      core.free();
    }
    this.#lanes = this.rows
      .filter(({ status }) => status === "running")
      .map((row) => new Lane(row));
    this.#limits = [memory, seconds * 1000];
  }

  /** Gives the rows once all have ended. */
  takeTurn(ms: number): Contender[] | undefined {
    const lanes = this.#lanes;
    const [lane] = lanes;
    if (!lane?.work(ms, ...this.#limits)) lanes.shift()?.free();
    // A run that is only for the time has the processor's caches to itself.
    else if (lane.isFirstRun) lanes.push(...lanes.splice(0, 1));
    return lanes.length ? undefined : this.rows;
  }

  free(): void {
    for (const lane of this.#lanes.splice(0)) lane.free();
  }
}

/** Runs BFS, A*, iterative deepening and IDA* with each heuristic, and the spec's own search, side by side. */
export async function compare(spec: AnySpec, options: CompareOptions = {}): Promise<Contender[]> {
  await loadCore();
  const race = await inSlices(() => new Race(spec, options));
  try {
    const progress = (): Contender[] => race.rows.map((row) => ({ ...row }));
    return await inSlices((ms) => race.takeTurn(ms), options, progress);
  } finally {
    race.free();
  }
}
