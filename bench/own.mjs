// Somebody's own problem beside a plain recursive search on the same callbacks, and their own h.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { checkHeuristic, define, search } from "../dist/index.js";
import { root } from "../scripts/shell.mjs";
import { arithmetic, nilsson } from "../tests/defined.mjs";
import { startSite } from "../tests/site.mjs";
import { longestTask, target, withPage } from "./browser.mjs";
import { median, percentile, report, reportAtMost, sideBySide, timed } from "./measure.mjs";

const RACES = [
  ["knights", "00111/110*1/01110/01010/00100"],
  ["booksort", "10 9 8 7 6 5 4 3 2 1"],
  ["chains", "607"],
  ["eightPuzzle", "867254301"],
  ["unitFractions", "90/367"],
  ["arithmetic", "1365"],
  ["knights", "01011/110*1/01110/01010/00100"],
];

const inAFreshProcess = (...args) =>
  JSON.parse(execFileSync(process.execPath, [join(root, "bench", "fresh-defined.mjs"), ...args]));

async function memoryOverALongRun() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Its states are objects, and its goal is out of reach.
  const numbers = arithmetic(0.5);
  const puzzle = define("long", {
    start: () => ({ n: 1 }),
    children: ({ n }) =>
      numbers.children(n).map(({ move, state }) => ({ move, state: { n: state } })),
    h: () => 1,
    isGoal: () => false,
  });
  const inUse = () => {
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 2 ** 20;
  };
  const [before, run, megabytes] = [inUse(), await search({ puzzle }), []];
  for (const steps of [1e7, 5e7, 1e8, 4e8]) {
    await run.seek(steps);
    megabytes.push(Math.round(inUse() - before));
  }
  run.free();
  const what = "memory added at 10, 50, 100 and 400 million steps";
  report(
    what,
    `${megabytes.join(", ")} MB`,
    "≤ 8 MB, the checkpoints' share",
    Math.max(...megabytes) <= 8,
  );
}

async function inTheWidget(browser, site, random, [name, input], algorithm) {
  const { page } = browser;
  const example = site.script.replace("ida-star.js", `examples/${name}.js`);
  const tag = `<ida-star puzzle="${name}" input="${input}" algorithm="${algorithm}"></ida-star>`;
  const times = [];
  const task = await longestTask(browser, async () => {
    await page.goto(site.post(site.script + example + tag));
    await page.waitForTimeout(3500);
    for (let i = 0; i < 40; i++) {
      const jump = async (widget, step) => {
        const began = performance.now();
        await Object.assign(widget, { step }).ready;
        return performance.now() - began;
      };
      times.push(
        await page.locator("ida-star").evaluate(jump, random(algorithm === "ida" ? 2e6 : 2000)),
      );
    }
  });
  reportAtMost(
    `${name} by ${algorithm} in the widget: a far step, median`,
    percentile(times, 0.5),
    "ms",
  );
  reportAtMost("the same: longest task", task, "ms", target(50));
}

export default async function (random) {
  for (const race of RACES) {
    const [plain, ours] = ["plain", "ours"].map((side) => () => inAFreshProcess(side, ...race));
    await sideBySide(`\`rounds()\`, ${race.join(" ")}`, 0.7, plain, ours);
  }
  await memoryOverALongRun();

  const manhattan = ({ cells }, goal) =>
    cells.reduce((sum, tile, at) => {
      const [home, side] = [goal.indexOf(tile), Math.sqrt(cells.length)];
      const rows = Math.abs(Math.floor(at / side) - Math.floor(home / side));
      return tile ? sum + rows + Math.abs((at % side) - (home % side)) : sum;
    }, 0);
  for (const [what, most, spec] of [
    ["the whole 3×3, Manhattan distance", 1000, { input: "724506831", heuristic: manhattan }],
    ["the whole 3×3, P + 3S", 1000, { input: "283164705", goal: "123804765", heuristic: nilsson }],
    [
      "a sample of the 4×4",
      undefined,
      { input: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", heuristic: manhattan },
    ],
    [
      "a sample of boards",
      undefined,
      {
        puzzle: "rotation",
        input: "311233221312213222111333",
        heuristic: ({ missing }) => missing.length,
      },
    ],
  ]) {
    const { ms } = await median(3, () => timed(() => checkHeuristic({ puzzle: "tiles", ...spec })));
    reportAtMost(`\`checkHeuristic\`, ${what}`, ms, "ms", most);
  }

  const site = await startSite();
  for (const race of RACES.slice(0, 2))
    for (const algorithm of ["ida", "astar"])
      await withPage((browser) => inTheWidget(browser, site, random, race, algorithm));
  site.close();
}
