// Editing a graph on the page, and making answer keys.
import { answerKey } from "../dist/index.js";
import { graphs, randomGraph } from "../tests/cases.mjs";
import { PAGE_FILE } from "../tests/site.mjs";
import { longestTask, target, withPage } from "./browser.mjs";
import { median, percentile, reportAtMost, timed } from "./measure.mjs";

/** From typing each last line of the edges to the end of its layout. Runs in the page. */
async function timeEdits(element, lines) {
  const [area, times] = [element.shadowRoot.querySelector("textarea[name=input]"), []];
  const { length } = area.value;
  area.focus();
  for (const line of lines) {
    area.setSelectionRange(length, area.value.length);
    await new Promise((wake) => setTimeout(wake, 60));
    const began = performance.now();
    document.execCommand("insertText", false, line);
    await element.ready;
    element.getBoundingClientRect();
    times.push(performance.now() - began);
    if (!element.toAttributes().input.endsWith(line)) throw new Error("the edit was not applied");
  }
  return times;
}

/** Each is one more edge, so the graph is laid out afresh. */
function edits({ input }, random, count) {
  const edges = input.split(/\n|; /).map((edge) => edge.split(" "));
  const isJoined = (a, b) =>
    a === b || edges.some((edge) => [a, b].every((it) => edge.includes(it)));
  const lines = [];
  while (lines.length < count) {
    const [a, b] = [0, 2].map((end) => edges[random(edges.length)][end]);
    if (!isJoined(a, b)) lines.push(`; ${a} - ${b} ${500 + lines.length}`);
  }
  return lines;
}

/** As many edges as the longest input holds. */
function densest(random) {
  const edges = new Map();
  while (edges.size < 4100) {
    const [a, b] = [random(200), random(200)].sort();
    if (a !== b) edges.set(`${a} - ${b}`, 1 + random(9));
  }
  return { puzzle: "graph", input: [...edges].map((edge) => edge.join(" ")).join("\n"), goal: "7" };
}

const opening = (page, spec) => async () => {
  await page.goto(`${PAGE_FILE}#${new URLSearchParams({ ...spec, step: 1 })}`);
  await page.locator(".town").nth(19).waitFor();
};

const small = (what, spec, random) =>
  withPage(async ({ page }) => {
    await opening(page, spec)();
    await page.getByText("Edit edges").click();
    const times = await page.locator("ida-star").evaluate(timeEdits, edits(spec, random, 60));
    reportAtMost(`${what}: an edit redrawn, median`, percentile(times, 0.5), "ms");
    reportAtMost("the slowest of 60", Math.max(...times), "ms", target(50));
  });

const large = (what, spec, random) =>
  withPage(async (browser) => {
    const { page } = browser;
    const widget = page.locator("ida-star");
    const report = async (doing, work) =>
      reportAtMost(doing, await longestTask(browser, work), "ms", target(50));
    await page.goto(PAGE_FILE);
    await widget.evaluate((element) => element.ready);
    await report(`${what}: longest task while it opens and is measured`, async () => {
      await opening(page, spec)();
      await page.waitForTimeout(3500);
    });
    await report("while it plays", async () => {
      await widget.evaluate((element) => Object.assign(element, { step: 9e4, speed: 8 }).play());
      await page.waitForTimeout(2000);
    });
    await report("while its fields open", async () => {
      await page.getByText("Edit edges").click();
      await page.waitForTimeout(500);
    });
    await report("while it is edited", () => widget.evaluate(timeEdits, edits(spec, random, 10)));
  });

export default async function (random) {
  await small("Romania", graphs[0].spec, random);
  await small("20 random nodes", randomGraph(random, 20), random);
  await large("200 nodes on a grid", randomGraph(random, 200), random);
  await large("200 nodes and 4,100 edges", densest(random), random);

  const board = { puzzle: "rotation", input: "222313311211312132312323" };
  for (const [what, spec, range] of [
    ["Romania", graphs[0].spec],
    ["2,000 boards", board, "0-1999"],
  ]) {
    const key = await median(3, () => timed(() => answerKey(spec, { format: "html", range })));
    reportAtMost(`the printable key of ${what}`, key.ms, "ms");
  }
}
