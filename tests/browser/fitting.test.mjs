// Screens of every size hold what they should, whole.
import { button, everyScene, expect, HARDEST, pick, test } from "./fixtures.mjs";

const PUZZLES = ["rotation", "egyptian", "tiles", "graph"];
const WITH_CODE = "panels=toolbar+puzzle+gauge+path+code+sentence+timeline+controls";

const OF_LISTS = ["puzzle=graph&algorithm=astar&predict", "puzzle=tiles&algorithm=bfs"];

const overflow = (locator) =>
  locator.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function expectOneScreen(page) {
  expect(await overflow(page.locator("html")), page.url()).toEqual([0, 0]);
  const leave = await page.locator(".leave").boundingBox();
  for (const part of await page.locator(".prose, .turn, .figures > div, .console, .race").all()) {
    await expect(part).toBeInViewport({ ratio: 0.995 });
    expect(overlap(leave, await part.boundingBox())).toBe(false);
  }
  for (const text of await page.locator(".prose, ida-star-compare, .lists").all())
    await expect.poll(() => overflow(text), page.url()).toEqual([0, 0]);
  const tops = await page
    .locator(".puzzle, .path")
    .evaluateAll((panels) => panels.map((panel) => panel.getBoundingClientRect().top));
  expect(new Set(tops).size, "the panels stand side by side").toBeLessThan(2);
}

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  for (const [language, present] of [
    ["en", "Present"],
    ["zh", "演示"],
  ]) {
    test(`presented at ${width}×${height} in ${language}, each scene and puzzle fits`, async ({
      page,
      open,
    }) => {
      await page.setViewportSize({ width, height });
      await open(`lesson=by-hand&lang=${language}`);
      await pick(page, present);
      for await (const _ of everyScene(page)) {
        // A question and its explanation take the most room.
        for (const key of ["ArrowRight", "1"]) await page.keyboard.press(key);
        await expect(page.locator(".race tbody tr, .figures").first()).toBeVisible();
        await expectOneScreen(page);
        if (/cut-off|next-bound|fractions/.test(page.url()))
          await expect(page.locator(".tree .number").first()).toBeVisible();
      }
      for (const link of [
        ...PUZZLES.map((puzzle) => `puzzle=${puzzle}`),
        `predict&${WITH_CODE}`,
        ...OF_LISTS,
        `versus=none&code=cpp&${WITH_CODE}`,
      ]) {
        await open(`${link}&step=5&lang=${language}`);
        await expectOneScreen(page);
      }
    });
  }
}

for (const [language, play] of [
  ["en", "Play"],
  ["zh", "播放"],
]) {
  test(`on a phone in ${language}, the figure, its sentence and Play are on the first screen`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    for (const puzzle of PUZZLES) {
      for (const step of [0, 6]) {
        const widget = await open(`puzzle=${puzzle}&step=${step}&lang=${language}`);
        for (const part of [
          widget.locator(".puzzle"),
          widget.locator(".sentence"),
          button(widget, play),
        ])
          await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
    // The legend has room for each of the marks.
    const [line, tick] = [page.locator(".legend"), page.locator(".legend .good")];
    expect(overlap(await line.boundingBox(), await tick.boundingBox())).toBe(true);
  });

  test(`nothing scrolls sideways at 320 px in ${language}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const expectNarrow = async () => {
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
      );
      for (const box of await page.locator("html, dialog[open], [open] > .menu").all())
        expect((await overflow(box))[0], page.url()).toBe(0);
    };
    const links = [
      "",
      `input=${HARDEST}&step=70000000&${WITH_CODE}`,
      "puzzle=tiles&weight=1.25&answer=found",
      "puzzle=graph&repeats=visited&step=5",
      `puzzle=graph&algorithm=ucs&step=2&${WITH_CODE}`,
      `puzzle=egyptian&versus=pairs&code=cpp&${WITH_CODE}`,
      "puzzle=egyptian&input=439/881&answer=best&move=5",
    ];
    for (const link of links) {
      await open(`${link}&lang=${language}`);
      await expectNarrow();
      for (const menu of await page.locator("summary").all()) {
        await menu.click();
        await expectNarrow();
        await page.keyboard.press("Escape");
      }
    }
    for (const tool of language === "en"
      ? ["Answer key", "Compare", "Judge", "Share"]
      : ["参考答案", "对比", "标程输出", "分享"]) {
      await pick(page, tool);
      await expect(page.locator("body > dialog .pill").nth(1)).toBeAttached();
      await expectNarrow();
      await page.keyboard.press("Escape");
    }
    await open(`lesson=by-hand&lang=${language}`);
    for await (const _ of everyScene(page)) await expectNarrow();
  });
}

/** The text that its panel shows only a part of, and the size of the figure's smallest. */
function measureText({ shadowRoot }) {
  const isPartlyIn = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const [own, box] = [range, node.closest("header, .code")].map((it) =>
      it.getBoundingClientRect(),
    );
    return own.top < box.bottom && (own.right > box.right + 0.5 || own.bottom > box.bottom + 0.5);
  };
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const sizes = all(".figure text")
    .filter((text) => text.textContent)
    .map((text) => text.getAttribute("font-size") * text.getScreenCTM().a);
  return {
    clipped: all("header > *, .code pre > *, .code p > *")
      .filter(isPartlyIn)
      .map((node) => node.textContent),
    smallest: Math.min(...sizes),
  };
}

for (const width of [320, 640, 700, 860, 960, 1024]) {
  test(`with the code at ${width} px, no text is clipped and a fraction can be read`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 768 });
    const tiles = await open(`puzzle=tiles&input=724506831&weight=3&step=9&${WITH_CODE}`);
    expect((await tiles.evaluate(measureText)).clipped).toEqual([]);
    await expect(tiles.locator(".path header")).toContainText("next bound 44");
    const { clipped, smallest } = await (
      await open(`puzzle=egyptian&step=46&${WITH_CODE}`)
    ).evaluate(measureText);
    expect(clipped).toEqual([]);
    for (const link of [
      "puzzle=egyptian&code=cpp",
      "puzzle=graph&algorithm=astar&goal-test=generated",
    ])
      expect(
        (await (await open(`${link}&step=2&${WITH_CODE}`)).evaluate(measureText)).clipped,
      ).toEqual([]);
    expect(smallest).toBeGreaterThan(width < 375 ? 9.5 : 11);
  });
}

// Share wrote these heights in format version 1, for a column of 680 px.
for (const [panels, height] of [
  ["puzzle+gauge+path+code+sentence+timeline+controls", 666],
  ["sentence+timeline+controls", 266],
]) {
  test(`a stored iframe of ${panels} shows all of it, and all of its menu`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width: 680, height });
    const widget = await open(`v=1&step=82&panels=${panels}&embed`);
    expect(await overflow(page.locator("html"))).toEqual([0, 0]);
    expect((await widget.evaluate(measureText)).clipped).toEqual([]);
    await widget.getByText("Jump to").click();
    for (const item of await widget.locator(".item").all())
      await expect(item).toBeInViewport({ ratio: 1 });
  });
}
