// At the oldest browsers that are supported, and below them.
import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { refuseNewerApis } from "../../scripts/floor.mjs";
import { minifyStyles } from "../../scripts/styles.mjs";
import { dist, PAGE_FILE } from "../site.mjs";
import { expect, ready, test } from "./fixtures.mjs";

function written(name, text) {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  return file;
}

test("the build refuses the APIs that an oldest browser lacks, and only those", () => {
  const lines = [
    "[1].findLast(Boolean);",
    "[1].toSorted();",
    "[1].with(0, 2);",
    "document.body.checkVisibility();",
    "AbortSignal.any([]);",
    "new Intl.Segmenter();",
    "requestIdleCallback(() => {});",
    "new Uint8Array(1).toSorted();",
    "structuredClone(document.body.inert);",
  ];
  const [file, folder] = [written("newer.ts", lines.join("\n")), test.info().outputPath("floor")];
  let refused;
  try {
    refuseNewerApis([file], folder);
  } catch ({ message }) {
    refused = [...message.matchAll(/newer\.ts\((\d)/g)].map(([, line]) => Number(line));
  }
  expect(refused).toEqual([2, 3, 4, 5, 6, 7, 8]);
});

test("the build lowers the styles that it can, and refuses the rest", async () => {
  const lowered = (css) => minifyStyles(written("a.css", css));
  expect(await lowered("a { b { color: light-dark(red, blue) } }")).toMatch(/^a b{color:var\(/);
  for (const [css, name] of [
    ["a:has(b) { color: red }", "has"],
    ["a { field-sizing: content }", "field-sizing"],
    ["a { width: round(var(--a), 1px) }", "round"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ["@media (scripting) { a { color: red } }", "scripting"],
    ["@starting-style { a { color: red } }", "starting-style"],
    ["a { color: color-mix(in srgb, var(--a), red) }", "color-mix"],
  ])
    await expect(lowered(css)).rejects.toThrow(name);
});

test("without color-mix(), the tints are the same", async ({ page, site }) => {
  const tints = async (script) => {
    await page.route("**/ida-star.js", (route) => route.fulfill({ body: script }));
    const markup = ["light", "dark"].map((it) => `<ida-star step="30" theme="${it}"></ida-star>`);
    await page.goto(site.post(site.script + markup.join("")));
    for (const widget of await page.locator("ida-star").all()) await ready(widget);
    return page.locator(".centre").evaluateAll((all) =>
      all.map((centre) => {
        const context = document.createElement("canvas").getContext("2d");
        context.fillStyle = getComputedStyle(centre).fill;
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      }),
    );
  };
  const script = readFileSync(dist("ida-star.js"), "utf8");
  expect(script).toContain("color-mix(");
  expect(await tints(script.replaceAll("color-mix(", "unknown("))).toEqual(await tints(script));
});

test("it draws with no more than Chrome 109 has", async ({ page, embed, open }) => {
  await page.addInitScript(() => {
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"])
      delete Array.prototype[name];
    // It starts only the smallest module without a promise.
    WebAssembly.Instance = () => {
      throw new RangeError();
    };
  });
  for (const puzzle of ["rotation", "egyptian", "tiles", "graph"]) {
    await ready(await embed(`<ida-star puzzle="${puzzle}" step="3"></ida-star>`));
    await expect(page.locator(".card").first()).toBeVisible();
    await expect((await open(`puzzle=${puzzle}&step=3`)).locator(".card").first()).toBeVisible();
  }
});

test.describe("a failure to start names its cause", () => {
  for (const [cause, change, words] of [
    ["an old browser", "delete window.DecompressionStream", "needs Chrome 109"],
    ["no container queries", "CSS.supports = () => false", "needs Chrome 109"],
    ["no WebAssembly", "delete window.WebAssembly", "WebAssembly is turned off"],
    [
      "an older WebAssembly",
      "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError())",
      "needs Chrome 109",
    ],
    [
      "no memory",
      "WebAssembly.instantiate = function () { throw new RangeError('Out of memory') }",
      "could not start: RangeError: Out of memory",
    ],
  ]) {
    test(cause, async ({ page, embed, errors }) => {
      await page.addInitScript(change);
      const widget = await embed("<ida-star></ida-star><ida-star-compare></ida-star-compare>");
      await expect(page.getByRole("alert")).toContainText([words, words]);
      await expect(ready(widget)).rejects.toThrow(words);
      await page.goto(PAGE_FILE);
      await expect(page.getByRole("alert")).toContainText(words);
      expect(errors.splice(0).filter((error) => !error.includes(words))).toEqual([]);
    });
  }

  test("a browser that cannot read the page's script", async ({ page, site, errors }) => {
    const source = readFileSync(dist("ida-star.html"), "utf8");
    await page.goto(site.post(source.replace(/(?=<\/script>\s*<\/body>)/, "@")));
    await expect(page.getByRole("alert")).toContainText("浏览器版本过低");
    expect(errors.splice(0)).toHaveLength(1);
  });
});

test("the page's apology is in the JavaScript that Internet Explorer reads", () => {
  const [, apology] = readFileSync(dist("ida-star.html"), "utf8").match(/<script>(.*?)<\/script>/s);
  expect(apology).toContain("too old");
  expect(transformSync(apology, { target: "es5" }).code).toBe(transformSync(apology).code);
});
