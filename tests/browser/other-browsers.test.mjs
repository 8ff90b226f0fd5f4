// The oldest Firefox that is supported, and WebKit for Safari.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import which from "which";
import { PAGE_FILE, startSite } from "../site.mjs";
import { BROWSERS, launch } from "./drivers.mjs";

/** Each page of a test gets these. */
const HELPERS = `
  const widget = document.querySelector("ida-star");
  const part = (selector) => widget.shadowRoot.querySelector(selector);
  const until = async (find) => find() || new Promise((wake) => setTimeout(wake, 50)).then(() => until(find));
  const named = (name) => [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === name);`;

for (const [name, settings] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.skip(!settings.driver, `no ${name} was found`);
    test.describe.configure({ mode: "default" });
    let [browser, close, site] = [];
    test.beforeAll(async () => {
      [[browser, close], site] = await Promise.all([launch(settings), startSite()]);
    });
    test.afterAll(async () => {
      site?.close();
      await close?.();
    });

    const run = (work) => browser.executeScript(`${HELPERS}; return widget.ready.then(${work});`);
    const post = (markup) => browser.get(site.post(site.script + markup));
    async function open(link, page = `${site.origin}/some/path/`) {
      await browser.get("about:blank");
      await browser.get(`${page}#${link}`);
    }

    test("it has its colours, follows the site's switch, and has a width", async () => {
      await post(`<style>body { transition: all 0.2s } .dark { color: #eee; background: #111 }</style>
        <div style="display: flex; justify-content: center"><ida-star puzzle="graph" step="16"></ida-star></div>`);
      const colours = await run(async () => {
        const read = () => [
          getComputedStyle(part(".frame")).fill,
          getComputedStyle(part(".cut")).color,
        ];
        const light = read();
        document.body.className = "dark";
        await until(() => part(".root.dark"));
        return [widget.offsetWidth, ...light, ...read()];
      });
      expect(colours).toEqual([
        920,
        "rgb(255, 255, 255)",
        "rgb(197, 54, 26)",
        "rgb(28, 32, 41)",
        "rgb(255, 138, 112)",
      ]);
    });

    test("h and f stand on the line of their sum", async () => {
      await post('<ida-star puzzle="graph" step="16"></ida-star>');
      const tops = await run(() =>
        [".gauge text.end", ".tree text.detail"].map((selector) => {
          const text = part(`${selector} tspan`).closest("text");
          const tops = Array.from(
            { length: text.getNumberOfChars() },
            (_, i) => text.getExtentOfChar(i).y,
          );
          return Math.max(...tops) - Math.min(...tops);
        }),
      );
      expect(Math.max(...tops)).toBeLessThan(1);
    });

    test("the first picture has its timeline, under its playhead", async () => {
      await post('<ida-star puzzle="egyptian" step="49"></ida-star>');
      const pixels = await run(async () => {
        const context = (await widget.toCanvas({ scale: 1 })).getContext("2d");
        const origin = widget.getBoundingClientRect();
        return [
          [".track", 9],
          [".head", 1],
        ].map(([selector, across]) => {
          const { x, y } = part(selector).getBoundingClientRect();
          return [...context.getImageData(x - origin.x + across, y - origin.y + 7, 1, 1).data];
        });
      });
      expect(pixels).toEqual([
        [74, 80, 92, 255],
        [21, 99, 221, 255],
      ]);
    });

    test("moved into an iframe, it goes on working", async () => {
      await post('<ida-star puzzle="egyptian"></ida-star><iframe width="900"></iframe>');
      const sentence = await run(async () => {
        frames[0].document.body.append(widget);
        await Object.assign(widget, { step: 49 }).ready;
        return [part(".sentence b").textContent, getComputedStyle(part(".figures")).display];
      });
      expect(sentence).toEqual(["The best so far.", "flex"]);
    });

    test("a print has the text of a figure that was never scrolled to", async () => {
      test.skip(
        name !== "Firefox" || !which.sync("pdftotext", { nothrow: true }),
        "it cannot be read",
      );
      const widget =
        '<ida-star puzzle="tiles" input="724506831" panels="puzzle gauge path"></ida-star>';
      await post(`${widget}<div style="height: 2500px"></div>${widget}`);
      const treeSize = () => run(() => part(".tree svg").getAttribute("viewBox"));
      const onScreen = await treeSize();
      const input = Buffer.from(await browser.printPage({}), "base64");
      const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
      expect(text.match(/g 0 \+ h 14/g)).toHaveLength(2);
      await expect.poll(treeSize).toBe(onScreen);
    });

    test("the page works offline by keys and clicks", async () => {
      await open("puzzle=egyptian&step=48", PAGE_FILE);
      await run(() => {});
      await browser.findElement(By.css("main")).sendKeys(Key.ARROW_RIGHT);
      expect(await run(() => part(".sentence b").textContent)).toBe("The best so far.");
      for (const path of ["//summary[contains(., 'More')]", "//button[.='Compare']"])
        await browser.findElement(By.xpath(path)).click();
      const label = await run(async () => {
        const table = await until(() => document.querySelector("ida-star-compare"));
        await until(() => table.shadowRoot.textContent.includes("3 terms"));
        return table.closest("dialog").getAttribute("aria-label");
      });
      expect(label).toContain("Compare");
    });

    test("every scene of the lesson draws, with no error", async () => {
      await open("");
      const { scenes, errors } = await run(async () => {
        const [scenes, errors] = [new Set(), []];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
        named("Lesson").click();
        await until(() => document.querySelector(".ways"));
        for (const way of document.querySelectorAll(".ways button")) {
          await way.click();
          for (const scene of document.querySelectorAll(".scenes button")) {
            await scene.click();
            for (const each of document.querySelectorAll("ida-star")) await each.ready;
            scenes.add(document.querySelector(".prose h2").textContent);
          }
        }
        return { scenes: scenes.size, errors };
      });
      expect([scenes, errors]).toEqual([16, []]);
    });

    test("a student's h runs in its worker", async () => {
      await open("puzzle=tiles");
      const said = await run(async () => {
        named("Your own h").click();
        const code = await until(() => document.querySelector("dialog textarea"));
        const check = async (value, selector) => {
          Object.assign(code, { value }).dispatchEvent(new Event("input"));
          document.querySelector("dialog .primary").click();
          return until(() => document.querySelector(`dialog ${selector}`)?.textContent);
        };
        return [
          await check("\nlet a = ;", "[role=alert]"),
          await check("function h() { return 99 }", ".verdict"),
        ];
      });
      expect(said).toEqual([
        expect.stringMatching(/SyntaxError/),
        expect.stringMatching(/neither admissible/),
      ]);
      if (name === "Firefox") expect(said[0]).toContain("Line 2");
    });

    for (const example of ["knights", "booksort", "chains"]) {
      test(`the post about ${example} draws`, async () => {
        await browser.get(`${site.origin}/some/path/examples/${example}.html`);
        expect(await run(() => part(".drawn").childElementCount)).toBe(1);
      });
    }
  });
}
