// The package as others get it.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import which from "which";
import { root } from "../../scripts/shell.mjs";
import { expect, test } from "../browser/fixtures.mjs";
import { newFolder, run } from "./project.mjs";

test.describe.configure({ mode: "serial", timeout: 900_000 });

let folder;

const hasRust = (path) => which.sync("cargo", { path, nothrow: true });
/** Unless Node shares its folder. */
const NO_RUST = {
  PATH: process.env.PATH.split(delimiter)
    .filter((path) => path && (!hasRust(path) || path === dirname(which.sync("node"))))
    .join(delimiter),
};

/** The arguments of the README's line that installs `named`. */
function installing(named, source) {
  const lines = readFileSync(join(root, "README.md"), "utf8").match(/^npm install .*/gm);
  const words = lines.find((line) => line.endsWith(named)).split(" ");
  return [...words.slice(1, -1), "--prefer-offline", source];
}

/** Each way to install gives the command, and the folder that has the package in its node_modules. */
function installInProject(args) {
  const project = join(folder, "tarball");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const local = args.filter((arg) => arg !== "--global");
  run(project, "npm", local, NO_RUST);
  return [commandIn(project), project];
}

function installGlobally(name, args, env) {
  const prefix = join(folder, name);
  run(folder, "npm", [...args, "--prefix", prefix], env);
  const [programs, packages] = process.platform === "win32" ? ["", ""] : ["bin", "lib"];
  return [join(prefix, programs, "ida-star"), join(prefix, packages)];
}

const commandIn = (project) => join(project, "node_modules", ".bin", "ida-star");

function expectToRun([command, project]) {
  expect(run(project, command, ["solve", "egyptian", "19/45"], NO_RUST)).toBe("5 6 18\n");
  const program = `
    import "ida-star/element";
    import "ida-star/ida-star.js";
    import { solve } from "ida-star";
    import "ida-star/examples/chains.js";
    console.log(...(await solve({ puzzle: "egyptian", input: "2/3" })).path);
    console.log(...(await solve({ puzzle: "chains", input: "6" })).path);`;
  expect(run(project, process.execPath, ["--input-type=module", "-e", program])).toBe(
    "2 6\n2 4 6\n",
  );
}

test.beforeAll(() => {
  folder = newFolder();
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("from a tarball it runs without Rust, and every import is harmless in Node", () => {
  // Packing a copy with no scripts keeps npm from building dist/ again under the other tests.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(Object.keys(scripts).filter((name) => name.includes("install"))).toEqual([]);
  const copy = join(folder, "copy");
  cpSync(join(root, "dist"), join(copy, "dist"), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  const tarball = join(copy, run(copy, "npm", ["pack", "--silent"]).trim());
  const args = installing(basename(tarball), tarball);
  expectToRun(installInProject(args));
  expectToRun(installGlobally("global", args, NO_RUST));
});

test("its types know each puzzle's options and states", () => {
  const project = join(folder, "tarball");
  const program = `
    import "ida-star/element";
    import { checkHeuristic, define, search } from "ida-star";
    const puzzle = define("chain", {
      start: (input) => ({ left: Number(input) }),
      *children({ left }) {
        yield { move: "1", state: { left: left - 1 } };
      },
      h: ({ left }) => left,
      // @ts-expect-error: start gives no such field
      isGoal: ({ right }) => right === 0,
    });
    const left: number | undefined = (await search({ puzzle, input: "3" })).at(0)?.state.left;
    await search({ puzzle: "chain", input: "3" });
    await search({ puzzle: "tiles", input: "724506831", heuristic: ({ cells }) => cells.length });
    await checkHeuristic({ puzzle: "tiles", input: "724506831", heuristic: ({ shares }, goal) => shares.length + goal.length });
    const run = await search({ puzzle: "egyptian", input: "5/121", forbid: [33] });
    const denominator: string | undefined = run.at(0)?.state.remainder?.denominator;
    // @ts-expect-error: only boards have cells
    run.at(0)?.state.cells;
    document.querySelector("ida-star")?.play();`;
  writeFileSync(join(project, "use.ts"), program);
  const flags = ["--strict", "--noEmit", "--target", "esnext", "--module", "nodenext"];
  expect(run(project, join(root, "node_modules", ".bin", "tsc"), [...flags, "use.ts"])).toBe("");
});

test("`ida-star open` hands the page to the browser", async () => {
  test.skip(process.platform !== "linux", "only xdg-open lets BROWSER stand in for a browser");
  const [browser, opened] = [join(folder, "browser"), join(folder, "opened")];
  writeFileSync(opened, "");
  writeFileSync(browser, `#!/bin/sh\ncat "$1" > "${opened}"`);
  chmodSync(browser, 0o755);
  run(folder, commandIn(join(folder, "tarball")), ["open"], {
    // It cannot hold a space.
    BROWSER: "./browser",
    DISPLAY: "",
    WAYLAND_DISPLAY: "",
    XDG_CURRENT_DESKTOP: "X-Generic",
  });
  await expect
    .poll(() => readFileSync(opened, "utf8"))
    .toContain("<title>IDA*, step by step</title>");
});

test("a Vite production build", async ({ page, site }) => {
  const project = join(folder, "tarball");
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><ida-star></ida-star><script type="module">
    import "ida-star/element";
    import { solve } from "ida-star";
    solve({ puzzle: "egyptian", input: "19/45" }).then(({ path }) => { document.title = path; });
  </script>`;
  writeFileSync(join(project, "index.html"), html);
  await build({ root: project, base: "./", configFile: false, logLevel: "error" });
  site.folders.set("/app/", join(project, "dist"));
  await page.goto(`${site.origin}/app/`);
  await expect(page).toHaveTitle("5,6,18");
  await expect(page.locator(".sentence")).toContainText("At the start");
});

test("from a git URL it builds itself and runs", () => {
  const args = installing("git+URL", `git+${pathToFileURL(root).href}`);
  // As npm 12 has it by default.
  expectToRun(installGlobally("git", args, { npm_config_allow_git: "none" }));
});
