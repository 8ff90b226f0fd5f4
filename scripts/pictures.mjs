// Takes the manual's pictures: screenshots of the page, and a GIF from its Share dialog.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { PAGE_FILE } from "../tests/site.mjs";
import { root } from "./shell.mjs";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });

await page.goto(`${PAGE_FILE}#step=30`);
await page.getByText("true distance").waitFor();
await page.screenshot({ path: join(root, "docs", "page.png") });

await page.goto(`${PAGE_FILE}#puzzle=graph&step=16`);
await page.getByText("That is a goal").waitFor();
await page.screenshot({ path: join(root, "docs", "graph.png") });

await page.goto(`${PAGE_FILE}#puzzle=graph&algorithm=astar&step=2`);
await page.getByText("(dashed)").waitFor();
await page.screenshot({ path: join(root, "docs", "astar.png") });

await page.getByRole("button", { name: "Fractions" }).click();
await page.getByRole("button", { name: "Share" }).click();
await page.getByLabel("First and last step").fill("0-11");
await page.getByLabel("GIF speed").selectOption("1/s");
const download = page.waitForEvent("download", { timeout: 120_000 });
await page.getByRole("button", { name: "GIF of steps" }).click();
await (await download).saveAs(join(root, "docs", "fractions.gif"));
await browser.close();
