// Somebody else's project, in a folder of its own.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { spawn } from "../../scripts/shell.mjs";

/** With a space, as many have on Windows. */
export const newFolder = () => mkdtempSync(join(tmpdir(), "ida-star test-"));

/** What the command prints. It must succeed. */
export function run(cwd, command, args, env) {
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } };
  const { status, stdout, stderr, error } = spawn(command, args, options);
  expect(status, error?.message ?? stdout + stderr).toBe(0);
  return stdout;
}
