import { PAGE_FILE } from "../site.mjs";
import { button, expect, expectStep, pick, ready, test } from "./fixtures.mjs";

test("a step that waits for “Go on” stays in the address and in the link", async ({ page }) => {
  const link = "#v=1&puzzle=egyptian&input=570/877&step=500000000000000";
  await page.goto(PAGE_FILE + link);
  await expect(page.locator(".status")).toContainText("on the way to step 500,000,000,000,000", {
    timeout: 30_000,
  });
  await button(page, "中文").click();
  await button(page, "分享").click();
  await expect(page).toHaveURL(`${PAGE_FILE}${link}&lang=zh`);
  await expect(page.locator(".snippet textarea").first()).toHaveValue(page.url());
});

test("the address and the snippets keep the speed and a showing answer", async ({ page, open }) => {
  const widget = await open("puzzle=egyptian&step=61");
  await widget.getByRole("slider", { name: "Speed" }).fill("3");
  await expect(page).toHaveURL(/speed=4&step=61$/);
  for (let press = 0; press < 3; press++) await button(widget, "Step").click();
  await expect(page).toHaveURL(/speed=4&step=61&answer=found&move=2$/);
  await page.reload();
  await expect(widget.locator(".sentence")).toContainText("(2 of 3)");
  await button(page, "Share").click();
  await expect(page.getByLabel("For a blog post")).toHaveValue(
    /speed="4" step="61" answer="found" move="2"/,
  );
  await expect(page.locator("dialog .sentence")).toContainText("(2 of 3)");
});

test("showing the code keeps the range and the step", async ({ page, open }) => {
  const widget = await open("range=9-38&step=20");
  await widget.getByText("Options").click();
  await widget.getByLabel("Show the code").check();
  await expect(page).toHaveURL(/range=9-38&panels=[\w+]*code[\w+]*&step=20$/);
  await expectStep(widget, 20);
});

test("back, forward and reload keep the state", async ({ page, open }) => {
  const widget = await open();
  await pick(widget, "Next round");
  await button(widget, "Step").click();
  await button(page, "Fractions").click();
  await ready(widget);
  await pick(widget, "Next goal");
  await expect(page).toHaveURL(/step=11/);
  await page.goBack();
  await expect(widget).toHaveAttribute("puzzle", "rotation");
  await expectStep(widget, 10);
  await page.goForward();
  await expectStep(widget, 11);
  await page.reload();
  await expectStep(widget, 11);
  await expect(widget.locator("[name=input]")).toHaveValue("19/45");
});

test("a link with a bad setting keeps the page's header, and an edit leaves a link's range behind", async ({
  page,
  open,
}) => {
  const widget = await open("puzzle=egyptian&range=9-20");
  await widget.locator("[name=input]").fill("5/121");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/input=5\/121$/);
  await page.evaluate(() => Object.assign(location, { hash: "speed=fast" }));
  await page.reload();
  await expect(widget.locator(".failure")).toContainText("fast");
  await button(page, "Tiles").click();
  await ready(widget);
});

test("after a rest, each change of puzzle or input is still an entry for Back", async ({
  page,
  open,
}) => {
  const widget = await open("v=1&puzzle=egyptian&input=19/45&range=9-30&step=20");
  const first = page.url();
  for (const change of [
    () => button(page, "Tiles").click(),
    () =>
      widget
        .locator("[name=input]")
        .fill("5/121")
        .then(() => page.keyboard.press("Enter")),
  ]) {
    await page.waitForTimeout(600);
    await change();
    await expect(page).not.toHaveURL(first);
    await page.goBack();
    await expect(page).toHaveURL(first);
    await expectStep(widget, 20);
  }
});
