// Playwright drives only its own builds of Firefox and WebKit, so the real ones go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER } = process.env;

export const BROWSERS = {
  Firefox: {
    driver: FIREFOX && GECKODRIVER,
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: FIREFOX, args: ["--headless"] },
    },
  },
  WebKit: {
    driver: WEBKIT_DRIVER,
    capabilities: { browserName: "MiniBrowser" },
    needsScreen: true,
  },
};

/** Gives the browser, and the way to close it. */
export async function launch({ driver, capabilities, needsScreen }) {
  const [started, env] = [[], { ...process.env }];
  if (needsScreen) {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
    started.push(screen);
    env.DISPLAY = `:${Number(await once(screen.stdout, "data"))}`;
  }
  const port = await findFreePort();
  started.push(spawn(driver, [`--port=${port}`], { env, stdio: "ignore" }));
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  await browser.manage().window().setRect({ width: 1280, height: 860 });
  const close = () => browser.quit().finally(() => started.map((each) => each.kill()));
  return [browser, close];
}
