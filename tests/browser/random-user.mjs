// A seeded user who does anything at all. After each action the picture must match the engine.
import { search } from "../../dist/index.js";
import { boards, fractions, graphs, seededRandom } from "../cases.mjs";

const KEYS = [
  " ",
  " ",
  "ArrowLeft",
  "ArrowRight",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "[",
  "]",
  "Home",
  "End",
  "n",
  "a",
  "<",
  ">",
  "+",
  "-",
  "0",
  ",",
  ".",
];
const JUNK = ["", "1/0", "<b>", "9".repeat(30), "1 2 3 4 5 6 8 7 0", "１９／４５", "2-5"];

/** Waits for the widget. Like a person, it gives up on a step that is slow to come. */
async function settle(element) {
  const giveUp = () => element.dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  const timer = setInterval(giveUp, 2000);
  // To ask for the answer where there is none is an error, and the next key goes on from it.
  const unlessNoAnswer = (error) =>
    /^(noAnswer|outOfMemory|answerTooLong)$/.test(error.fault?.code)
      ? giveUp()
      : Promise.reject(error);
  await element.ready.catch(unlessNoAnswer).finally(() => clearInterval(timer));
}

/** What is on screen, once nothing is pending. Undefined while an answer or a question shows. */
async function look(element) {
  await element.ready;
  const [root, { answer, ...attributes }] = [element.shadowRoot, element.toAttributes()];
  if (answer || root.querySelector(".question")) return undefined;
  const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const isOfTheView = /^(step|move|range|speed|panels|code|editable|predict|lang)$/;
  const entries = Object.entries(attributes).filter(([name]) => !isOfTheView.test(name));
  const spec = Object.fromEntries(entries.map(([name, value]) => [camel(name), value]));
  const text = (selector) => root.querySelector(selector).textContent;
  const described = root.querySelector(".figure > svg").getAttribute("aria-label").split("Goal")[0];
  const index = Number(root.querySelector(".track").getAttribute("aria-valuenow"));
  return { spec, index, gauge: text(".gauge .end"), described };
}

/** Gives how many pictures it checked. Throws at the first that is wrong. */
export async function actRandomly(page, seed, actions) {
  const random = seededRandom(seed);
  const pick = (list) => list[random(list.length)];
  const widget = page.locator("main > ida-star");
  // A figure in motion is between two steps.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const inWidget = (selector, act, value) =>
    widget.evaluate(
      ({ shadowRoot }, [selector, act, value, choice]) => {
        const all = shadowRoot.querySelectorAll(selector);
        const target = all[choice % all.length];
        if (value !== undefined && target) target.value = value;
        for (const type of act)
          target?.dispatchEvent(
            type === "click" ? new MouseEvent(type, { bubbles: true }) : new Event(type),
          );
      },
      [selector, act, value, random(1000)],
    );
  const onTrack = async (act) => {
    const { x, y, width, height } = await widget.locator(".track").boundingBox();
    await page.mouse.move(x + random(width), y + random(height));
    await act();
  };
  const moves = [
    ...Array(8).fill(() => widget.dispatchEvent("keydown", { key: pick(KEYS) })),
    ...Array(2).fill(() =>
      inWidget(
        ".tree [role=button], .cards button, .link, .choices button, .lists tr, .code [aria-pressed]",
        ["click"],
      ),
    ),
    () => inWidget(".figure [role=button], .item, [type=radio], [type=checkbox]", ["click"]),
    () =>
      inWidget(
        ".editor input:not([type])",
        ["input", "change"],
        pick([pick(JUNK), pick(boards).spec.input, pick(fractions).spec.input]),
      ),
    () =>
      inWidget(
        ".editor textarea",
        ["input"],
        pick([pick(JUNK), ...Object.values(pick(graphs).spec)]),
      ),
    () => inWidget(".algorithm .item, [name=versus]", ["click"]),
    () => inWidget(".inspector[open] button", ["click"]),
    () => page.locator(".lead .tab").nth(random(4)).dispatchEvent("click"),
    () => onTrack(() => page.mouse.down().then(() => page.mouse.up())),
    () => onTrack(() => page.mouse.wheel(0, random(400) - 300)),
    () =>
      widget.evaluate((element, step) => Object.assign(element, { step }), random(10 ** random(7))),
    () => page.setViewportSize({ width: 320 + random(1200), height: 600 + random(400) }),
    () =>
      widget.evaluate(async (element, wait) => {
        const [parent, next] = [element.parentNode, element.nextSibling];
        element.remove();
        if (wait) await new Promise(setTimeout);
        parent.insertBefore(element, next);
      }, random(2)),
  ];

  let [checked, opened, run] = [0];
  for (let action = 0; action < actions; action++) {
    await pick(moves)();
    // Half the time the next action lands on work that is still going.
    if (random(2)) continue;
    await widget.evaluate(settle);
    const shown = await widget.evaluate(look);
    if (!shown || shown.index > 2e8) continue;
    if (opened !== JSON.stringify(shown.spec)) {
      run?.free();
      [opened, run] = [JSON.stringify(shown.spec), await search(shown.spec)];
    }
    const { g, h, state } = run.at(shown.index);
    const digits = state.cells?.join("") ?? state.remainder?.denominator.slice(-6) ?? "";
    if (
      shown.gauge !== `g ${g} + h ${h} = ${Number((g + h).toFixed(2))}` ||
      !shown.described.endsWith(state.node ?? "") ||
      !shown.described.replace(/\D/g, "").endsWith(digits)
    ) {
      throw new Error(
        `action ${action}: ${JSON.stringify(shown)} is not ${JSON.stringify({ g, h, state })}`,
      );
    }
    checked++;
  }
  return checked;
}
