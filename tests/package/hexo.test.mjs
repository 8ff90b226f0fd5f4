// A real Hexo blog, set up as docs/blogs.md says.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { expect, ready, test } from "../browser/fixtures.mjs";
import { dist } from "../site.mjs";
import { newFolder, run } from "./project.mjs";

test.describe.configure({ mode: "serial" });

const PACKAGES = {
  hexo: "8.1.2",
  "hexo-generator-index": "4.0.0",
  "hexo-renderer-ejs": "2.0.0",
  "hexo-renderer-marked": "7.0.1",
  "hexo-renderer-stylus": "3.0.1",
  "hexo-theme-landscape": "1.1.0",
};
const FILES = ["ida-star.js", "ida-star.html"];

const manual = readFileSync(join(root, "docs", "blogs.md"), "utf8");
const section = manual.split(/^## /m).find((text) => text.startsWith("Hexo"));
const block = (kind) => section.match(new RegExp(`^\`{3}${kind}\\s+(.*?)^\`{3}`, "ms"))[1];

let folder;
const inBlog = (...path) => join(folder, ...path);

test.beforeAll(() => {
  test.setTimeout(900_000);
  folder = newFolder();
  const manifest = { hexo: { version: PACKAGES.hexo }, dependencies: PACKAGES };
  writeFileSync(inBlog("package.json"), JSON.stringify(manifest));
  run(folder, "npm", ["install", "--prefer-offline", "--ignore-scripts", "--no-audit"]);

  const config = `url: https://example.com/blog\npermalink: posts/:title/\n${block("yaml")}`;
  writeFileSync(inBlog("_config.yml"), config);
  for (const file of FILES) cpSync(dist(file), inBlog("source", file));
  // The theme links to an icon that it does not have.
  writeFileSync(inBlog("source", "favicon.png"), "");
  mkdirSync(inBlog("source", "_posts"));
  writeFileSync(inBlog("source", "_posts", "ida.md"), `---\ntitle: IDA\n---\n${block("markdown")}`);
  run(folder, "npm", ["exec", "--no", "--", "hexo", "generate", "--bail"]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the manual names the Hexo that is built here", () => {
  expect(manual).toContain(`Hexo ${PACKAGES.hexo} `);
});

test("Hexo copies the script and the page unchanged, and makes no post of them", () => {
  expect(readdirSync(inBlog("public", "posts"))).toEqual(["ida"]);
  for (const file of FILES) {
    const isSame = readFileSync(inBlog("public", file)).equals(readFileSync(dist(file)));
    expect(isSame, file).toBe(true);
  }
});

for (const [place, path] of [
  ["in the post", "/blog/posts/ida/"],
  ["on the home page", "/blog/"],
]) {
  test(`the widget and the iframe draw ${place}`, async ({ page, site }) => {
    site.folders.set("/blog/", inBlog("public"));
    // The theme takes its fonts from other hosts.
    await page.route(
      ({ origin }) => origin !== site.origin,
      (route) => route.fulfill({ body: "" }),
    );
    await page.goto(site.origin + path);
    await expect(page.locator("article")).toHaveCount(1);

    const widget = await ready(page.locator("ida-star"));
    await expect(widget).toHaveAttribute("input", "S -> A 2\nA -> G 3");
    await expect(widget.locator(".sentence")).toContainText(/\d/);

    const frame = page.locator("article iframe");
    await frame.scrollIntoViewIfNeeded();
    const framed = await ready(frame.contentFrame().locator("ida-star"));
    await expect(framed).toHaveAttribute("input", "19/45");
    await expect(framed.locator(".sentence")).toContainText(/\d/);
  });
}
