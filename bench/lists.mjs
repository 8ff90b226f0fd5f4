// Searches over an open list: A* against the `pathfinding` crate, and any step of a full memory.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { search } from "../dist/index.js";
import { root, run } from "../scripts/shell.mjs";
import { boards, korf, randomTiles } from "../tests/cases.mjs";
import { PAGE_FILE } from "../tests/site.mjs";
import { longestTask, target, withPage } from "./browser.mjs";
import { percentile, report, reportAtMost, sideBySide, timed, watchMemory } from "./measure.mjs";

const FULL = [
  [
    "A* on a 15-puzzle",
    { ...korf.at(-1).spec, input: "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", algorithm: "astar" },
  ],
  ["A* on a hardest board", { ...boards.at(-1).spec, algorithm: "astar" }],
  ["DFS on a 15-puzzle", { ...korf[0].spec, algorithm: "dfs" }],
];

/** Undefined if it runs out of memory. */
async function astar(input) {
  const found = await search({ puzzle: "tiles", input, algorithm: "astar" });
  const survey = await found.rounds().then(
    () => found.survey(),
    () => undefined,
  );
  found.free();
  return survey;
}

async function race(what, count, walk, random) {
  const inputs = [];
  while (inputs.length < count) {
    const input = randomTiles(random, 4, walk);
    if (await astar(input)) inputs.push(input);
  }
  const expanded = [0, 0];
  const theirs = () => {
    const program = join(root, "target", "release", "examples", "tiles_pathfinding");
    const [result, nodes, ms] = execFileSync(program, {
      input: inputs.join("\n"),
      encoding: "utf8",
    }).split("\n");
    expanded[0] = Number(nodes);
    return { result, ms: Number(ms) };
  };
  const ours = async () => {
    const surveys = [];
    for (const input of inputs) surveys.push(await astar(input));
    expanded[1] = surveys.reduce((sum, survey) => sum + survey.expanded, 0);
    return surveys.map(({ answer }) => answer.cost).join(" ");
  };
  await sideBySide(what, 2, theirs, () => timed(ours));
  report(
    "nodes expanded, theirs and ours",
    expanded.map((n) => n.toLocaleString("en")).join(" and "),
  );
}

/** From asking for each step to the end of its layout. Runs in the page. */
async function timeSteps(element, steps) {
  const times = [];
  for (const step of steps) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    await Object.assign(element, { step }).ready;
    element.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}

async function fullMemory([what, spec], random, browser) {
  const { page } = browser;
  await page.addInitScript(watchMemory);
  const widget = page.locator("ida-star");
  await page.goto(PAGE_FILE);
  await widget.evaluate((element) => element.ready);
  const opening = await longestTask(browser, async () => {
    await page.goto(`${PAGE_FILE}#${new URLSearchParams({ ...spec, step: 1e6 })}`);
    await page.getByText("With 500,000 states held").waitFor({ timeout: 0 });
    // IDA* is measured next, for at most three seconds.
    await page.waitForTimeout(3500);
  });
  reportAtMost(
    `${what}, to 500,000 states: longest task while a link opens`,
    opening,
    "ms",
    target(50),
  );
  const last = await widget.evaluate((element) => element.step);
  const steps = Array.from({ length: 300 }, () => random(last));
  const times = await widget.evaluate(timeSteps, steps);
  reportAtMost("any step drawn, median", percentile(times, 0.5), "ms");
  reportAtMost("99th percentile", percentile(times, 0.99), "ms", target(16));
  const task = await longestTask(browser, () => widget.evaluate(timeSteps, steps.slice(0, 100)));
  reportAtMost("longest task", task, "ms", target(50));
  reportAtMost(
    "all wasm memory",
    (await page.evaluate(() => wasmMemory.buffer.byteLength)) / 1e6,
    "MB",
    64,
  );
}

export default async function (random) {
  run("cargo", ["build", "--quiet", "--release", "--example", "tiles_pathfinding"]);
  await race("A* on 200 15-puzzles of 40 random moves", 200, 40, random);
  await race("A* on 30 15-puzzles of 70 random moves", 30, 70, random);
  for (const full of FULL) await withPage((browser) => fullMemory(full, random, browser));
}
