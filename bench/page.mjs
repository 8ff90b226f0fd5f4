// How the page feels on long searches.
import { PAGE_FILE } from "../tests/site.mjs";
import { longestTask, target, withPage } from "./browser.mjs";
import { percentile, reportAtMost } from "./measure.mjs";
import { LONG_SEARCHES } from "./seeking.mjs";

/** From a request to the end of its layout, once a frame. Runs in the page. */
async function timeRedraws(element, [steps, kind]) {
  const { stage } = element;
  const times = [];
  for (const [i, step] of steps.entries()) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    if (kind === "scrub") await stage.player.goTo(step, { animate: false });
    else stage.timeline.zoom(i % 100 < 50 ? 1.4 : 1 / 1.4, 0.7);
    stage.draw();
    element.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}

async function longSearch([what, spec, steps], random, browser) {
  const { page } = browser;
  const widget = page.locator("ida-star");
  await page.goto(PAGE_FILE);
  await widget.evaluate((element) => element.ready);
  const opening = await longestTask(browser, async () => {
    await page.goto(`${PAGE_FILE}#${new URLSearchParams({ ...spec, step: steps })}`);
    // On a slow processor, the page would stop to ask whether to go on.
    await widget.evaluate(async ({ stage }) => {
      while (!stage.player.busy && stage.player.scene.step.index === 0)
        await new Promise(setTimeout);
      stage.player.session.urged = true;
    });
    await page.waitForFunction(
      (steps) => document.querySelector("ida-star").stage.player.scene.step.index === steps,
      steps,
      { timeout: 0 },
    );
  });
  reportAtMost(
    `${what}: longest task while a link opens and measures it`,
    opening,
    "ms",
    target(50),
  );
  await widget.evaluate(({ stage }) => stage.player.session.stall(true));

  const picks = Array.from({ length: 300 }, () => random(steps));
  for (const kind of ["scrub", "zoom"]) {
    const times = await widget.evaluate(timeRedraws, [picks, kind]);
    reportAtMost(`${kind}: redraw, 99th percentile`, percentile(times, 0.99), "ms", target(16));
    const task = await longestTask(browser, () =>
      widget.evaluate(timeRedraws, [picks.slice(0, 100), kind]),
    );
    reportAtMost(`${kind}: longest task`, task, "ms", target(50));
  }

  const answering = await widget.evaluate(async ({ stage }) => {
    const began = performance.now();
    await stage.player.showAnswer();
    stage.draw();
    return performance.now() - began;
  });
  reportAtMost("“Show the answer”", answering, "ms");
}

async function comparison(browser) {
  const { page } = browser;
  await page.goto(`${PAGE_FILE}#${new URLSearchParams(LONG_SEARCHES[0][1])}`);
  await page.getByText("bound 13").waitFor();
  const task = await longestTask(browser, async () => {
    await page.getByRole("button", { name: "Compare" }).click();
    await page.getByRole("button", { name: "Run again" }).waitFor({ timeout: 0 });
  });
  await page.getByText("out of memory").first().waitFor();
  reportAtMost("Compare, up to its memory cap: longest task", task, "ms", target(50));
}

export default async function (random) {
  for (const search of LONG_SEARCHES)
    await withPage((browser) => longSearch(search, random, browser));
  await withPage(comparison);
}
