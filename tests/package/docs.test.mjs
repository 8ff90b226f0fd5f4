// The examples in the manual, run as they are written.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileScene } from "../../scripts/lesson.mjs";
import { root } from "../../scripts/shell.mjs";
import { expect, test } from "../browser/fixtures.mjs";
import { dist, PAGE_FILE } from "../site.mjs";

const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

const read = (file) => readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n");
const examplesOf = (text) => [...text.matchAll(/^```(js|console|html|md)\n(.*?)^```/gms)];

const run = (command, ...args) =>
  execFileSync(command, args, {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  }).trim();

async function expectFigure(page) {
  await expect(page.locator(".sentence, .round, .race tbody, .lists tbody").first()).toContainText(
    /\d/,
  );
  await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
}

const CHECKS = {
  /** A comment after console.log is what it prints. */
  js(code) {
    const expected = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line);
    expect(run(process.execPath, "--input-type=module", "-e", code)).toBe(expected.join("\n"));
  },
  console(session) {
    for (const [command, ...output] of session
      .split(/^\$ /m)
      .slice(1)
      .map((entry) => entry.trim().split("\n"))) {
      expect(run("bash", "-c", `ida-star() { node dist/command.js "$@"; }; ${command}`)).toBe(
        output.join("\n"),
      );
    }
  },
  async html(markup, page, site) {
    site.folders.set("/", dist());
    await page.goto(site.post(markup));
    await expectFigure(page);
  },
  async md(scene) {
    const { text } = await compileScene("example.md", scene);
    expect(text.en.html).toMatch(/The best is 1\/\d+\s\+.*after \d+ nodes/);
  },
};

for (const file of PAGES) {
  const text = read(file);
  for (const [i, [, kind, code]] of examplesOf(text).entries()) {
    test(`${file}: example ${i + 1}, ${kind}`, ({ page, site }) => CHECKS[kind](code, page, site));
  }
  for (const [, link] of text.matchAll(/^\| `#(v=1.*?)`/gm)) {
    test(`${file}: the link ${link}`, async ({ page }) => {
      await page.goto(`${PAGE_FILE}#${link}`);
      await expectFigure(page);
    });
  }
}

test("every link between files leads somewhere", () => {
  const links = PAGES.flatMap((file) => {
    const targets = read(file).matchAll(/\]\(([^?#)][^#)]*)/g);
    return [...targets].map(([, target]) => join(root, dirname(file), target));
  });
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("every kind of example was found", () => {
  const kinds = PAGES.flatMap((file) => examplesOf(read(file)).map(([, kind]) => kind));
  expect(new Set(kinds)).toEqual(new Set(Object.keys(CHECKS)));
  expect(kinds.length).toBeGreaterThan(20);
});

test("no command in the manual asks the registry for our name, which anyone could take", () => {
  const fetching = /\b(npx|npm (exec|x|i|install|add))( -\S+)* ida-star(?![-\w])/;
  expect(PAGES.filter((file) => fetching.test(read(file)))).toEqual([]);
});
