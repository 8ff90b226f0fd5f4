import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { dist } from "../site.mjs";

function command(args, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [dist("command.js"), ...args.split(" ")],
    { input, encoding: "utf8" },
  );
  return { status, stdout, stderr };
}

const success = (stdout) => ({ status: 0, stdout, stderr: "" });

test("solve, rounds and compare take options, and an input in several words", () => {
  expect(command("solve egyptian 5 / 121 --forbid 33")).toEqual(success("45 55 1089\n"));
  expect(command("solve tiles 1 2 3 4 5 6 0 7 8 --cost tile --json")).toEqual(
    success('{"path":["R","R"],"cost":15}\n'),
  );
  expect(command("rounds egyptian 19/45")).toEqual(success("bound\tnodes\n1\t2\n2\t6\n3\t54\n"));
  expect(
    command("rounds rotation 111132323132231222312133 --heuristic none --skip-undo false").stdout,
  ).toContain("1\t73\n");
  expect(command("compare egyptian 19/45").stdout).toMatch(/^ida\ttextbook\t1\tsolved\t62\t4\t/m);
  expect(command("solve egyptian 5/121 --forbid 33 --forbid 45").stdout).toBe("27 297 1089\n");
  expect(command("--help").stdout).toContain("judge PUZZLE [FILE]");
});

test("judge reads a file or standard input", () => {
  const file = test.info().outputPath("cases.txt");
  writeFileSync(file, "\ufeff1\r\n\r\n19\t45 0");
  expect(command(`judge egyptian ${file}`)).toEqual(success("Case 1: 19/45=1/5+1/6+1/18\n"));
  expect(command("judge egyptian", "19 45")).toEqual(success("5 6 18\n"));
  truncateSync(file, 2 ** 26 + 1);
  expect(command(`judge egyptian ${file}`)).toEqual({
    status: 1,
    stdout: "",
    stderr: "ida-star: The file is over 64 MB\n",
  });
});

test("trace streams JSON Lines, and is quiet when its reader leaves", () => {
  const lines = command("trace egyptian 19/45").stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).index)).toEqual([...Array(62).keys()]);
  const pipeline = `set -o pipefail; "${process.execPath}" "${dist("command.js")}" trace egyptian 570/877 | head -2`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", pipeline], { encoding: "utf8" });
  expect([status, stdout.split("\n").length, stderr]).toEqual([0, 3, ""]);
});

test("errors go to standard error, with the case and line and a non-zero exit", () => {
  const stderr = "ida-star: The file ends in the middle of a case (case 2, line 3)\n";
  expect(command("judge egyptian", "2\n2 3 0\n19 45 2 7")).toEqual({
    status: 1,
    stdout: "",
    stderr,
  });
  expect(command("judge rotation nowhere.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nowhere.txt"),
  });
  for (const args of ["frob", "solve egyptian", "solve egyptian 1/2 --frob", "constructor a b"]) {
    expect(command(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--help"),
    });
  }
});
