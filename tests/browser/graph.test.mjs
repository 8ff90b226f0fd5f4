import { readFileSync } from "node:fs";
import { answerKey } from "../../dist/index.js";
import { graphs } from "../cases.mjs";
import { button, downloaded, END, expect, expectStep, pick, ready, test } from "./fixtures.mjs";

const SMALL = "puzzle=graph&input=S-A 2;A-G 3&h=S 4;A 3&goal=G";

const linkTo = (spec) => `${new URLSearchParams(spec)}`;
const fieldsOf = async (widget) =>
  (await ready(widget)).evaluate((element) => element.toAttributes());
const namesOn = (widget) => widget.locator(".town .name");
const node = (widget, name) => button(widget.locator(".figure"), name);
const field = (widget, name) => widget.locator(`textarea[name=${name}]`);

async function centreOf(widget, name) {
  const { x, y, width, height } = await node(widget, name).locator(".disc").boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** The pairs of labels whose letters overlap, as the browser draws them. */
const overlaps = (widget) =>
  widget.locator(".figure text").evaluateAll((texts) => {
    const boxes = texts.map((text) => {
      const { left, right, top, height } = text.getBoundingClientRect();
      // A line's box is taller than its letters.
      return {
        text: text.textContent,
        left,
        right,
        top: top + height / 6,
        bottom: top + (5 * height) / 6,
      };
    });
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.flatMap((a, i) =>
      boxes
        .slice(0, i)
        .filter((b) => meet(a, b))
        .map((b) => [a.text, b.text]),
    );
  });

test("the examples are the recorded graphs, and no label lies over another", async ({ open }) => {
  const widget = await open("puzzle=graph");
  const examples = widget.locator(".editor details", { hasText: "Examples" });
  const seen = [];
  for (const name of await examples.locator(".item").allTextContents()) {
    await pick(widget, name);
    const { input, h, goal } = await fieldsOf(widget);
    seen.push(`${[input, h, goal]}`.replaceAll("\n", "; "));
    expect(await overlaps(widget)).toEqual([]);
  }
  expect(seen.sort()).toEqual(
    graphs.map(({ spec }) => `${[spec.input, spec.h, spec.goal]}`).sort(),
  );
  // The example has the book's map, and a pasted one is laid out afresh.
  await open(linkTo(graphs[0].spec));
  await expect(namesOn(widget)).toHaveCount(20);
  expect(await overlaps(widget)).toEqual([]);
});

test("the drawing follows the typing, no text is lost, and Back undoes it at once", async ({
  page,
  open,
}) => {
  const widget = await open(SMALL);
  await widget.getByText("Edit edges and h").click();
  await field(widget, "input").clear();
  await field(widget, "input").pressSequentially("X - Y 2\nY -> Z 1.5");
  await expect(namesOn(widget)).toHaveText(["X", "Y", "Z"]);
  await expect(widget.locator(".sheet .fault")).toHaveText([/“S”.*\(h\)/, /“G”.*\(Goal\)/]);
  await expect(field(widget, "h")).toHaveValue("S 4;A 3");

  await expect(widget.locator(".aim")).toContainText("from X to Z");
  await field(widget, "input").pressSequentially("\nZ - X -1");
  await expect(widget.locator(".sheet .fault").first()).toHaveText(/-1 is negative.*line 3/);
  await expect(field(widget, "input")).toHaveValue(/Z - X -1$/);
  await page.goBack();
  await expect(namesOn(widget)).toHaveText(["S", "A", "G"]);

  await field(widget, "input").fill("X - Y 2\nY -> Z 1.5");
  await field(widget, "goal").fill("Z");
  await field(widget, "h").fill("X 3.5\nY 1");
  await expect(widget.locator(".fault")).toHaveCount(0);
  await expect(widget.locator(".note")).toContainText("admissible, but not consistent");
  await expect(widget.locator(".figure")).toContainText("h 3.5 > 2 + h 1");
});

test("a new node with no h costs the others nothing, and the key says so", async ({
  page,
  open,
}) => {
  const widget = await open(SMALL);
  await widget.getByText("Edit edges and h").click();
  await field(widget, "input").fill("S-A 2;A-G 3;A-F");
  await pick(page, "Answer key");
  await expect(page.locator(".unapplied")).toContainText("F has no h");
  await page.keyboard.press("Escape");
  await node(widget, "F").press("Enter");
  await widget.getByLabel("h", { exact: true }).last().fill("2");
  await page.mouse.click(5, 700);
  expect((await fieldsOf(widget)).h).toBe("S 4\nA 3\nG 0\nF 2");
  await expect(widget.locator(".fault")).toHaveCount(0);
});

test("edges that are being mended are not written over, and only a whole paste drops the layout", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await open(`${SMALL}&layout=S 0 0`);
  const paste = async (place, text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    for (const key of [place, "ControlOrMeta+v"]) await field(widget, "input").press(key);
  };
  await widget.getByText("Edit edges and h").click();
  await paste(END, "; S - G 9");
  expect(await fieldsOf(widget)).toMatchObject({ input: "S-A 2;A-G 3; S - G 9", layout: "S 0 0" });
  await paste("ControlOrMeta+a", "S - A 1\nA - G 3\n");
  expect(await fieldsOf(widget)).not.toHaveProperty("layout");

  await paste(END, "oops");
  await node(widget, "A").press("Delete");
  await expect(widget.locator(".inspector")).toContainText("“oops” is not an edge");
  await expect(field(widget, "input")).toHaveValue(/oops$/);
});

test("a finger drags a node, and does not scroll the page", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const widget = await open(SMALL);
  const [x, y] = await centreOf(widget, "A");
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const up of [10, 30, 60]) await touch("touchMove", { x, y: y - up });
  await touch("touchEnd");
  await expect.poll(() => fieldsOf(widget)).toHaveProperty("layout");
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("a flaw in h is marked with its numbers, and true distances come on request", async ({
  open,
}) => {
  const widget = await open(linkTo(graphs[4].spec));
  await expect(node(widget, "A")).toContainText("6 > 2");
  await expect(node(widget, "A → G")).toContainText("h 6 > 2 + h 0");
  await expect(widget.locator(".flawed")).toHaveCount(2);
  await widget.getByText("h is neither admissible nor consistent").click();
  await expect(widget.locator(".note p").first()).toHaveText(
    /at A: h is 6, but the true distance is 2/,
  );
  await expect(widget.getByRole("row", { name: /^A / }).getByRole("cell")).toHaveText([
    "✕ 6",
    "2",
    "0 ≤ h ≤ 2",
  ]);
});

test("a graph is edited on its drawing by pointer", async ({ page, open }) => {
  const widget = await open(SMALL);
  const form = widget.locator(".inspector");
  await button(widget, "Add a node").click();
  await form.getByLabel("h", { exact: true }).fill("1");
  await button(form, "Done").click();
  await drag(page, await centreOf(widget, "S"), await centreOf(widget, "B"));
  await form.getByLabel("Cost").fill("0.5");
  await form.getByLabel("Direction").selectOption("S → B");
  await button(form, "Done").click();
  await page.mouse.click(...(await centreOf(await ready(widget), "B")));
  await form.getByLabel("Name").fill("A");
  await button(form, "Done").click();
  await expect(form.getByRole("alert")).toContainText("That name is taken");
  await form.getByLabel("Name").fill("New York");
  await form.getByLabel("Goal").check();
  await button(form, "Done").click();
  await node(widget, "A – G").getByText("3").click();
  await button(form, "Remove").click();
  expect(await fieldsOf(widget)).toMatchObject({
    input: "S - A 2\nS -> New York 0.5\n(G)",
    h: "S 4\nA 3\nG 0\nNew York 1",
  });
  await expect(widget.locator(".aim")).toHaveText("Find the cheapest way from S to New York or G.");
});

test("a graph is edited on its drawing by keys", async ({ page, open }) => {
  const widget = await open(SMALL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await node(widget, "A – G").focus();
  await press("Enter", "7", "Enter");
  await node(widget, "G").focus();
  await press("Delete");
  await expect(widget.locator(".inspector")).toContainText("Name one or more goals");
  await press("Tab", "Tab", "Tab", "Tab", "S", "Tab", "9", "Enter");
  await node(await ready(widget), "A").focus();
  await press("Enter", "Tab", "2", "Tab", "Space", "Enter");
  expect(await fieldsOf(widget)).toMatchObject({
    input: "S - A 2\nA - G 7\nG - S 9",
    h: "S 4\nA 2\nG 0",
    start: "A",
  });
  await press("Delete");
  expect(await fieldsOf(widget)).toMatchObject({ input: "G - S 9" });
});

test("a dragged node keeps the step, and stays in the link and the snippet", async ({
  page,
  open,
  embed,
}) => {
  const widget = await open("puzzle=graph&step=9");
  const drawn = () => widget.locator(".road").getAttribute("d");
  const [before, [x, y]] = [await drawn(), await centreOf(widget, "A")];
  await drag(page, [x, y], [x - 40, y - 20]);
  await expect.poll(drawn).not.toBe(before);
  await expect(widget.locator(".inspector")).toBeHidden();
  const { layout } = await fieldsOf(widget);
  await node(widget, "A").press("Shift+ArrowLeft");
  expect((await fieldsOf(widget)).layout).toBe(layout.replace(/(?<=A )\S+/, (at) => at - 10));
  await expectStep(widget, 9);

  const moved = await drawn();
  await page.reload();
  await expect.poll(drawn).toBe(moved);
  await pick(page, "Share");
  const snippet = await page.getByLabel("For a blog post").inputValue();
  await page.keyboard.press("Escape");
  await button(widget, "Lay out again").click();
  await expect.poll(drawn).toBe(before);
  await expect((await embed(snippet.split("\n")[1])).locator(".road")).toHaveAttribute("d", moved);
});

test("a new exercise has the h that was chosen", async ({ open }) => {
  const widget = await open(`${SMALL}&repeats=visited&start=A`);
  await widget.getByText("Examples").click();
  for (const [kind, verdict] of [
    ["too high", "neither"],
    ["merely admissible", "but not consistent"],
    ["consistent", "✓"],
  ]) {
    await button(widget, kind).click();
    await expect(widget.locator(".note summary")).toContainText(verdict);
    await expect(namesOn(widget)).toHaveCount(7);
  }
  expect(await fieldsOf(widget)).not.toHaveProperty("repeats");
});

test("a visited set leads to the step where the best path was lost", async ({ open }) => {
  const widget = await open(linkTo({ ...graphs[2].spec, repeats: "visited", answer: "best" }));
  await button(widget, "See what it returns").click();
  await expect(widget.locator(".answer")).toContainText("it costs 6, where the best costs 4");
  await button(widget, "See where the best path was lost").click();
  await expectStep(widget, 18);
});

test("with no path there is no answer to show, and the graph is kept", async ({ page, open }) => {
  const widget = await open("puzzle=graph&input=X - Y; (Z)&goal=Z");
  await button(widget, "Show the answer").click();
  await expect(widget.getByRole("alert")).toHaveText(/There is no answer/);
  for (const tab of ["Graph", "Tiles", "Graph"]) await button(page, tab).click();
  await expect(namesOn(widget)).toHaveText(["X", "Y", "Z"]);
});

test("an embedded graph keeps its names as text, and takes a bare flag", async ({ embed }) => {
  const widget = await embed(
    '<ida-star puzzle="graph" input="<b> =1+1; G <b>" goal="G" directed step="99"></ida-star>',
  );
  await expect(namesOn(widget)).toHaveText(["<b>", "=1+1", "G"]);
  await expect(widget.locator(".sentence")).toContainText(
    /^Go from <b> to =1\+1\..*There is no answer\.$/,
  );
  await expect(widget.locator(".figure [role=button], .edits")).toHaveCount(0);
});

test("the page's answer key is the API's, and can be printed", async ({ page, open }) => {
  const { spec } = graphs[1];
  await page.addInitScript(() => {
    window.print = () => Object.assign(top, { printed: document.body.textContent });
  });
  await open(linkTo(spec));
  await pick(page, "Answer key");
  await expect(
    page.frameLocator(".paper").getByRole("heading", { name: "Round 3: bound 8" }),
  ).toBeVisible();
  for (const name of ["SVG", "Markdown", "LaTeX", "CSV"]) {
    const text = readFileSync(await downloaded(page, name), "utf8");
    expect(text).toBe(await answerKey(spec, { format: name.toLowerCase() }));
  }
  await page.getByLabel("Blank handout").check();
  await button(page, "Print or PDF").click();
  await expect.poll(() => page.evaluate("window.printed")).toContain("fill in the tables");
});

test("the key of a long search asks for a range", async ({ page, open }) => {
  await open("puzzle=egyptian&input=570/877");
  await pick(page, "Answer key");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("choose a range");
  await page.getByLabel("Steps").fill("0-20");
  await expect(page.frameLocator(".paper").getByText("Only steps 0 to 20")).toBeVisible();
});
