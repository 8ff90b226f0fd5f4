// The places that break other wasm widgets.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { dist, startSite } from "../site.mjs";
import { button, expect, expectStep, ready, test } from "./fixtures.mjs";

const WIDGET = '<ida-star puzzle="egyptian" input="19/45" step="12" editable></ida-star>';
const works = (host) => expect(host.locator(".sentence").first()).toContainText("Take 1/13");

test("a script from another origin, which is all that it requests", async ({ page, site }) => {
  const cdn = await startSite();
  await page.goto(site.post(cdn.script + WIDGET));
  await works(page);
  expect([site.requests.length, cdn.requests, page.workers()]).toEqual([
    1,
    ["/some/path/ida-star.js"],
    [],
  ]);
  cdn.close();
});

test("file://, with no network", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(dist("example.html")).href);
  await expect(page.locator(".on-tile").first()).toBeVisible();
});

test("the page under a sub-path", async ({ page, site }) => {
  await page.goto(`${site.origin}/some/path/#puzzle=egyptian&step=12`);
  await works(page);
  expect(site.requests).toEqual(["/some/path/index.html"]);
});

test("sandboxed iframes: the widget, and the whole page as srcdoc", async ({ page, site }) => {
  await page.goto(
    site.post(
      `<iframe sandbox="allow-scripts" width="900" height="600" src="${site.post(site.script + WIDGET)}"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await works(frame);
  await page
    .locator("iframe")
    .evaluate(
      (iframe, srcdoc) => Object.assign(iframe, { srcdoc }),
      readFileSync(dist("ida-star.html"), "utf8"),
    );
  await button(frame, "Tiles").click();
  await expect(frame.locator(".sentence")).toContainText("At the start");
});

test("a strict CSP", async ({ page, site }) => {
  const policy =
    "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  await page.goto(site.post(site.script + WIDGET, { "content-security-policy": policy }));
  await works(page);
  const [head, track] = [
    await page.locator(".head").boundingBox(),
    await page.locator(".track").boundingBox(),
  ];
  expect(head.x).toBeGreaterThan(track.x + track.width / 3);
});

test("a CSP that refuses wasm gets a readable message", async ({ page, site, errors }) => {
  await page.goto(
    site.post(site.script + WIDGET, { "content-security-policy": "script-src 'self'" }),
  );
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  errors.length = 0;
});

test("reveal.js: a hidden slide gets its size, and the widget's keys turn no slide", async ({
  page,
  site,
}) => {
  site.folders.set("/reveal/", join(root, "node_modules", "reveal.js", "dist"));
  const slides = `<div class="reveal"><div class="slides"><section>One</section><section>${WIDGET}</section><section>Three</section></div></div>`;
  await page.goto(
    site.post(
      `<link rel="stylesheet" href="/reveal/reveal.css">${site.script}${slides}<script src="/reveal/reveal.js"></script>`,
    ),
  );
  await page.evaluate(() =>
    Reveal.initialize({ transition: "none", viewDistance: 1 }).then(() => Reveal.next()),
  );
  await works(page);
  const widget = page.locator("ida-star");
  await expect
    .poll(() => widget.locator("canvas").evaluate((canvas) => canvas.width))
    .toBeGreaterThan(600);
  await widget.locator("[name=forbid]").pressSequentially("7 8 n");
  await widget.locator(".track").press("ArrowRight");
  await expectStep(widget, 13);
  expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(1);
});

test("the script loaded twice, and many widgets on one instance", async ({ page, embed, site }) => {
  await embed(`${WIDGET}${site.script}${'<ida-star heuristic="perfect"></ida-star>'.repeat(20)}`);
  for (const widget of await page.locator("ida-star").all()) await ready(widget);
  await works(page);
  await expect(page.locator(".sentence").last()).toContainText("the first bound is 4");
});

test("the script reads as UTF-8 in a page that is not", async ({ embed }) => {
  const widget = await embed('<meta charset="gbk"><ida-star lang="zh"></ida-star>');
  await expect(widget.locator(".sentence")).toContainText("深度上限");
});
