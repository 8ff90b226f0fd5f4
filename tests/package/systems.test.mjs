// What differs on Windows.
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { output, root, run } from "../../scripts/shell.mjs";

test("on Windows, a path and an argument with spaces stay whole", () => {
  const folder = test.info().outputPath("Program Files");
  const [node, argument] = [join(folder, "node.exe"), 'C:\\My Documents & "more"'];
  mkdirSync(folder, { recursive: true });
  (process.platform === "win32" ? copyFileSync : symlinkSync)(process.execPath, node);
  const program = `
    Object.defineProperty(process, "platform", { value: "win32" });
    const { output } = await import(process.argv[1]);
    console.log(output(process.argv[2], ["-p", "process.argv[1]", process.argv[3]]));`;
  const shell = pathToFileURL(join(root, "scripts", "shell.mjs")).href;
  expect(
    output(process.execPath, ["--input-type=module", "-e", program, shell, node, argument]),
  ).toBe(argument);
});

test("a checkout has the same line ends where Git is set to change them", () => {
  const folder = test.info().outputPath("checkout");
  const files = ["README.md", "scripts/run.mjs", "tests/cases/steps.txt"];
  run("git", ["-c", "core.autocrlf=true", "checkout-index", `--prefix=${folder}/`, ...files]);
  for (const file of files) expect(readFileSync(join(folder, file), "utf8")).not.toContain("\r");
});
