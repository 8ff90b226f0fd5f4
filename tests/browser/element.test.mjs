import { BOARD, button, expect, expectStep, ready, stepOf, test } from "./fixtures.mjs";

const frames = (page, count = 10) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

test("attributes and properties are live, and events follow", async ({ embed }) => {
  const widget = await embed(
    '<ida-star puzzle="egyptian" input="19/45" step="12" lang="zh"></ida-star>',
  );
  await expect(widget.locator(".sentence")).toContainText("取 1/13");
  const log = await widget.evaluate(async (element) => {
    const log = [element.step];
    for (const type of ["step", "round", "solution", "error"]) {
      element.addEventListener(type, ({ detail }) =>
        log.push(`${type} ${detail.message ?? detail.index ?? detail.path ?? detail.bound}`),
      );
    }
    element.step = 3;
    log.push(element.step);
    await element.ready;
    element.input = "3/2";
    await element.ready.catch((error) => log.push(error.fault.code));
    Object.assign(element, { puzzle: "tiles", input: [1, 2, 3, 4, 5, 6, 7, 0, 8], speed: "max" });
    await element.ready;
    element.play();
    await new Promise((solved) => element.addEventListener("solution", solved));
    return log;
  });
  expect(log).toEqual([
    12,
    3,
    "step 3",
    "round 2",
    "error 3/2 is not between 0 and 1 (character 1)",
    "notProper",
    "step 0",
    "round 1",
    "step 1",
    "step 3",
    "solution R",
  ]);
});

test("a range loops, and panels are chosen", async ({ embed }) => {
  const widget = await embed(
    '<ida-star range="9-12" autoplay loop speed="30" panels="timeline"></ida-star>',
  );
  const seen = await widget.evaluate(
    (element) =>
      new Promise((resolve) => {
        const seen = [];
        element.addEventListener(
          "step",
          ({ detail }) => seen.push(detail.index) === 8 && resolve(seen),
        );
      }),
  );
  expect(seen.toSorted((a, b) => a - b)).toEqual([9, 9, 10, 10, 11, 11, 12, 12]);
  await expect(widget.locator("[part]")).toHaveCount(2);
});

test("a bad attribute shows a message and harms no other widget", async ({ page, embed }) => {
  const bad = [
    'input="123"',
    'puzzle="chess"',
    'step="-1"',
    'range="5"',
    'speed="fast"',
    'panels="tree"',
    'theme="pink"',
  ];
  await embed(
    `${bad.map((attribute) => `<ida-star ${attribute}></ida-star>`).join("")}<ida-star step="3"></ida-star>`,
  );
  await page.evaluate(() =>
    Promise.allSettled([...document.querySelectorAll("ida-star")].map(({ ready }) => ready)),
  );
  await expect(page.locator(".failure")).toHaveText([
    /3 cells/,
    /chess/,
    /-1/,
    /not a range/,
    /fast/,
    /tree/,
    /pink/,
  ]);
  await expectStep(page.locator("ida-star").last(), 3);
  await page
    .locator("ida-star")
    .first()
    .evaluate((element, input) => Object.assign(element, { input }).ready, BOARD);
  await expect(page.locator(".failure")).toHaveCount(6);
});

test("it starts only near the viewport, keeps its size, and rests off screen", async ({
  page,
  embed,
}) => {
  const widget = await embed(
    '<div style="height:3000px"></div><ida-star autoplay speed="8"></ida-star>',
  );
  await frames(page);
  expect(await stepOf(widget)).toBeUndefined();
  const { height } = await widget.boundingBox();
  await widget.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(widget)).toBeGreaterThan(1);
  expect((await widget.boundingBox()).height).toBe(height);
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page);
  const resting = await stepOf(widget);
  await frames(page, 40);
  expect(await stepOf(widget)).toBe(resting);
});

for (const width of [320, 640, 1100]) {
  test(`it fits a column of ${width} px, and its height holds from step to step`, async ({
    page,
    embed,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const widget = await embed(
      '<body style="margin:0"><ida-star puzzle="egyptian" input="439/881" editable></ida-star>',
    );
    const sizes = await widget.evaluate(async (element) => {
      const sizes = new Set();
      for (const step of [0, 1, 2, 8, 600, 601, 602, 603, 604, 605, 700, 5000, 63_689]) {
        await Object.assign(element, { step }).ready;
        sizes.add(`${document.documentElement.scrollWidth} ${element.offsetHeight}`);
      }
      return [...sizes];
    });
    expect(sizes).toEqual([expect.stringMatching(`^${width} `)]);
  });
}

test("keys and the wheel stay the page's until the widget is asked", async ({ page, embed }) => {
  const widget = await ready(await embed('<ida-star></ida-star><div style="height:3000px"></div>'));
  await page.keyboard.press("ArrowRight");
  await widget.locator(".track").hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  expect(await stepOf(widget)).toBe(0);
  await widget.locator(".figure").click();
  await page.keyboard.press("ArrowRight");
  await expectStep(widget, 1);
});

test("the host's CSS does not reach in, but custom properties, parts and themes do", async ({
  page,
  embed,
}) => {
  const look = (widget) =>
    widget.locator(".sentence p").evaluate((text) => {
      const { font, color, letterSpacing, textTransform, textAlign, direction } =
        getComputedStyle(text);
      return { font, color, letterSpacing, textTransform, textAlign, direction };
    });
  const widget = await ready(await embed("<ida-star></ida-star>"));
  const before = await look(widget);
  await page.addStyleTag({
    content:
      "html { font-size: 62.5% } * { font: italic 40px serif; color: red; letter-spacing: 5px; text-transform: uppercase; text-align: center; direction: rtl } p, button { display: none }",
  });
  expect(await look(widget)).toEqual(before);
  await page.addStyleTag({ content: "* { color: white } html { background: black }" });
  await expect.poll(async () => (await look(widget)).color).not.toBe(before.color);
  await widget.evaluate((element) => element.setAttribute("theme", "light"));
  expect((await look(widget)).color).toBe(before.color);
  await page.addStyleTag({
    content: "ida-star { --ida-ink: rgb(1, 2, 3) } ida-star::part(controls) { display: none }",
  });
  expect((await look(widget)).color).toBe("rgb(1, 2, 3)");
  await expect(button(widget, "Play")).toBeHidden();
});

test("the language follows the host page", async ({ page, embed }) => {
  const widget = await embed("<ida-star></ida-star>");
  await expect(widget.locator(".sentence")).toContainText("Expand.");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expect(widget.locator(".sentence")).toContainText("深度上限");
});

test("it survives being moved, and after being removed comes back at its step", async ({
  embed,
}) => {
  const widget = await ready(await embed('<ida-star step="20"></ida-star><div></div>'));
  const story = await widget.evaluate(async (element) => {
    const story = [];
    element.addEventListener("step", ({ detail }) => story.push(detail.index));
    document.querySelector("div").append(element);
    await element.ready;
    story.push("moved");
    element.remove();
    await new Promise(setTimeout);
    document.body.append(element);
    await element.ready;
    return story;
  });
  expect(story).toEqual(["moved", 20]);
});

test("properties set before the script arrives count", async ({ page, site }) => {
  await page.goto(
    site.post(
      `<ida-star></ida-star><script>Object.assign(document.querySelector("ida-star"), { puzzle: "egyptian", step: 12 })</script>${site.script}`,
    ),
  );
  await expect(page.locator(".sentence")).toContainText("Take 1/13");
});

test("the example post's prose drives its figure and follows it", async ({ page, site }) => {
  await page.goto(`${site.origin}/some/path/example.html`);
  for (const widget of await page.locator("ida-star").all()) await ready(widget);
  await button(page, "its best").click();
  await expect(page.locator("#where")).toHaveText("49");
  await expect(page.locator("#fraction .sentence")).toContainText("1/18 fills it exactly");
});

test("calls made together with changes count, and the last one wins", async ({ embed }) => {
  const widget = await ready(
    await embed('<ida-star puzzle="egyptian" input="19/45" step="12"></ida-star>'),
  );
  const story = await widget.evaluate(async (figure) => {
    const story = [];
    const after = async (act, element = figure) => {
      act();
      await element.ready.catch(() => {});
      story.push(`${element.playing ? "playing" : "paused"} ${element.step}`);
    };
    await after(() => Object.assign(figure, { input: "4/17" }).play());
    await after(() => Object.assign(figure, { input: "2/3", autoplay: true }).pause());
    await after(() => figure.step--);
    await after(() => Object.assign(figure, { range: "0-3", step: Number.POSITIVE_INFINITY }));
    await after(() => [figure.play(), figure.pause()]);
    await after(() => Object.assign(figure, { step: 2, range: "9" }));
    await after(() => Object.assign(figure, { range: null, input: "5/7" }));
    const made = document.createElement("ida-star");
    made.play();
    await after(() => setTimeout(() => document.body.prepend(made)), made);
    return story;
  });
  expect(story).toEqual([
    "playing 0",
    "paused 0",
    "paused 0",
    "paused 3",
    "paused 0",
    "paused 2",
    "playing 0",
    "playing 0",
  ]);
});

test("a step that may never come says why it waits, whatever the panels, and is not ready", async ({
  embed,
}) => {
  const widget = await embed(
    '<ida-star puzzle="egyptian" input="570/877" step="100000000000000" panels="puzzle gauge path"></ida-star>',
  );
  await widget.evaluate(
    (element) => void element.ready.finally(() => element.setAttribute("title", "ready")),
  );
  await expect(button(widget, "Go on")).toBeInViewport({ ratio: 1, timeout: 30_000 });
  await button(widget, "Go on").click();
  await expect(widget.locator(".status")).toContainText("Searching");
  expect(await widget.evaluate(({ step, title }) => [step, title])).toEqual([1e14, ""]);
  await button(widget, "Stop").click();
  await expect(widget).toHaveAttribute("title", "ready");
  await expectStep(widget, 0);
});

test("a listener cannot harm the widget through an event's detail", async ({ embed }) => {
  const widget = await ready(await embed('<ida-star puzzle="egyptian"></ida-star>'));
  await widget.evaluate(async (element) => {
    for (const type of ["step", "solution"])
      element.addEventListener(type, ({ detail }) => detail.path.reverse());
    await Object.assign(element, { step: 49, answer: "best" }).ready;
    await Object.assign(element, { move: 1 }).ready;
  });
  await expect(widget.locator(".result")).toHaveText("1/5 + 1/6 + 1/18");
});

test("a search that ends before it is seen still gets its last round's repeats", async ({
  embed,
}) => {
  const widget = await ready(
    await embed('<div style="height:3000px"></div><ida-star step="999"></ida-star>'),
  );
  await widget.scrollIntoViewIfNeeded();
  await expect(widget.locator(".path header")).toContainText("32 repeated, 116 new");
});

test("a step waits while another attribute is bad", async ({ embed }) => {
  const widget = await embed('<ida-star step="12" speed="fast"></ida-star>');
  await widget.evaluate((element) => Object.assign(element, { speed: 2 }).ready);
  await expectStep(widget, 12);
});
