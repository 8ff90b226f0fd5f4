import { button, everyScene, expect, expectStep, pick, test } from "./fixtures.mjs";

test("the first screen says what this is, and gives way to the tree for good", async ({
  page,
  open,
}) => {
  const widget = await open();
  const intro = page.locator(".intro");
  await expect(intro.locator("dt")).toHaveText(["g", "h", "bound"]);
  await expect(widget.locator(".tree")).toBeHidden();
  await button(page, "Play the search").click();
  await expect(widget.locator(".tree")).toBeVisible();
  await expect(widget).toHaveJSProperty("playing", true);
  await page.keyboard.press("Home");
  await expectStep(widget, 0);
  await expect(intro).toHaveCount(0);
});

test("the first screen leads to the lesson, and a link to a step skips it", async ({
  page,
  open,
}) => {
  await open();
  await button(page, "Take the lesson").click();
  await expect(page).toHaveURL(/lesson=by-hand/);
  await page.goto("about:blank");
  await expect((await open("step=5")).locator(".tree")).toBeVisible();
});

test("each puzzle states its goal, and the timeline its marks", async ({ page, open }) => {
  const widget = await open();
  await expect(widget.locator(".aim")).toContainText("Fill the centre with one digit");
  for (const mark of ["expanded", "cut off", "▲ sets next bound", "✓ answer"])
    await expect(widget.locator(".legend").getByText(mark)).toBeInViewport({ ratio: 0.9 });
  await button(page, "Fractions").click();
  await expect(widget.locator(".aim")).toContainText("Write 19/45 as the fewest");
  await button(page, "Tiles").click();
  await expect(widget.locator(".goal-board")).toHaveText("Goal12345678");
});

test("a menu closes on Escape and on a pick, and gives the keys back", async ({ page, open }) => {
  const widget = await open();
  for (const name of ["More", "Jump to", "Examples"]) {
    await page.getByText(name).click();
    await expect(page.locator("details[open]")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.locator("details[open]")).toHaveCount(0);
  }
  await pick(widget, "Next round");
  await expect(page.locator("details[open]")).toHaveCount(0);
  await expectStep(widget, 9);
  await page.keyboard.press("ArrowRight");
  await expectStep(widget, 10);
});

test("a cell that is pressed says that it made a new search", async ({ open }) => {
  const widget = await open("step=50");
  await widget.getByRole("button", { name: "3 in cell 1:" }).click();
  await expect(widget.locator(".sentence")).toContainText("You changed the board");
  await button(widget, "Step").click();
  await expect(widget.locator(".sentence")).not.toContainText("You changed the board");
});

/** All the text of the page, with that of its names and tooltips. */
function allText() {
  const within = (root) =>
    [...root.querySelectorAll("*:not(script, style, textarea)")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...["title", "aria-label", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document.body);
}

test("Chinese has Chinese punctuation and key names, and contest students' words", async ({
  page,
  open,
}) => {
  const texts = [];
  const read = async () => texts.push(...(await page.evaluate(allText)));
  for (const link of [
    "",
    "step=82",
    "puzzle=tiles&weight=2&step=3",
    "puzzle=graph&repeats=visited&h=S+9+A+9+B+5+C+4+D+4+E+2&answer=best",
    "puzzle=egyptian&forbid=7,9&step=46",
    "answer=best&move=4",
    "puzzle=graph&algorithm=astar&step=2",
    "puzzle=tiles&versus=misplaced&step=30",
  ]) {
    await open(`${link}&lang=zh`);
    await read();
  }
  for (const [tool, done] of [
    ["对比", "重新运行"],
    ["标程输出", "全部求解"],
    ["分享", "这一步的 PNG"],
  ]) {
    await open("puzzle=tiles&input=724506831&cost=tile&weight=3&heuristic=conflict&lang=zh");
    await pick(page, tool);
    await expect(button(page, done)).toBeVisible({ timeout: 30_000 });
    await read();
    await page.keyboard.press("Escape");
  }
  await button(page, "课程").click();
  for await (const _ of everyScene(page)) await read();
  const chinese = texts.filter((text) => /\p{sc=Han}/u.test(text));
  expect(chinese.length).toBeGreaterThan(1000);
  expect([
    ...new Set(
      chinese.filter((text) =>
        /[,.;:?!](?!\d)|[()]|评测|余量|承诺/.test(text.replace(/（.）|\.\w+/g, "")),
      ),
    ),
  ]).toEqual([]);
  expect(texts).toEqual(
    expect.arrayContaining(["播放（空格键）", "八数码／十五数码", "先动手玩一局"]),
  );
  expect(texts).not.toContain("Space");
});
