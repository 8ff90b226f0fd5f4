// What the npm scripts do. Each sets up what it needs, so only Node's own modules load before that.
import {
  setUpChromium,
  setUpFirefox,
  setUpLinters,
  setUpPackages,
  setUpRust,
  setUpWebKit,
} from "./setup.mjs";
import { Failure, root, run, say } from "./shell.mjs";

const FUZZ = "crate/fuzz/Cargo.toml";

const build = async () => (await import("./build.mjs")).build();

const TASKS = {
  build,

  async start() {
    await build();
    const context = await (await import("esbuild")).context({ absWorkingDir: root });
    const { port } = await context.serve({
      servedir: "dist",
      host: "127.0.0.1",
      port: Number(process.env.PORT) || undefined,
    });
    say(`the page is at http://localhost:${port}/`);
  },

  async test(filters) {
    setUpLinters();
    await setUpChromium();
    await setUpFirefox();
    await setUpWebKit();
    run("cargo", ["fmt", "--check"]);
    run("cargo", ["fmt", "--check", "--manifest-path", FUZZ]);
    run("cargo", [
      "clippy",
      "--manifest-path",
      FUZZ,
      "--target-dir",
      "target",
      "--",
      "-D",
      "warnings",
    ]);
    run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", ["clippy", "--locked", "--no-default-features", "--", "-D", "warnings"]);
    run("biome", ["ci", "--error-on-warnings", "--colors=off"]);
    run("cargo", ["test", "--locked"]);
    await build();
    (await import("./build.mjs")).checkScriptSize();
    run("playwright", ["test", ...filters]);
  },

  async bench(suites) {
    await setUpChromium();
    await build();
    await (await import("../bench/main.mjs")).bench(suites);
  },

  async pictures() {
    await setUpChromium();
    await build();
    await import("./pictures.mjs");
  },

  format() {
    setUpLinters();
    run("cargo", ["fmt"]);
    run("cargo", ["fmt", "--manifest-path", FUZZ]);
    run("biome", ["check", "--write"]);
  },
};

try {
  const [task, ...args] = process.argv.slice(2);
  setUpPackages();
  setUpRust();
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  say(error.message);
  process.exit(1);
}
