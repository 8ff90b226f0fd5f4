// What needs a process of its own: a module that has done nothing yet, or a quiet event loop.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { dist } from "../site.mjs";

/** Calls `work` with the module, in a new process. */
function inFreshModule(work, ...args) {
  const code = `const api = await import("${pathToFileURL(dist("index.js"))}");
    console.log(JSON.stringify(await (${work})(api, ...${JSON.stringify(args)})));`;
  const flags = ["--input-type=module", "-e", code];
  return JSON.parse(execFileSync(process.execPath, flags, { timeout: 60_000 }));
}

test("step numbers do not depend on the tables that earlier work has built", () => {
  const roundsAfter = async ({ search }, earlier) => {
    const board = { puzzle: "rotation", input: "222313311211312132312323" };
    await search({ ...board, heuristic: earlier });
    return (await search({ ...board, heuristic: "table", radius: 3 })).rounds();
  };
  expect(inFreshModule(roundsAfter, "perfect")).toEqual(inFreshModule(roundsAfter, "none"));
});

for (const call of ["search", "solve"]) {
  test(`a loop of quick ${call}() calls lets timers fire`, () => {
    const loop = async (api, call) => {
      const spec = { puzzle: "egyptian", input: "2/3" };
      await api[call](spec);
      const signal = AbortSignal.timeout(1);
      for (let calls = 0; calls < 200_000; calls++) {
        const error = await api[call](spec, { signal }).catch((error) => error);
        if (error.name) return error.name;
      }
      return "never";
    };
    expect(inFreshModule(loop, call)).toBe("TimeoutError");
  });
}

test("calls at the same time share one slice for each turn of the event loop", () => {
  const slicesInTurns = async ({ search }) => {
    const [controller, slices] = [new AbortController(), Array(8).fill(0)];
    const runs = await Promise.all(
      slices.map(() => search({ puzzle: "egyptian", input: "570/877" })),
    );
    const { signal } = controller;
    runs.map((run, i) => run.rounds({ signal, onProgress: () => slices[i]++ }).catch(() => {}));
    for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
    controller.abort();
    return slices;
  };
  const slices = inFreshModule(slicesInTurns);
  expect(slices.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(41);
  expect(Math.min(...slices)).toBeGreaterThan(0);
});

test("compare() stops every row when it rejects", () => {
  const reportsAfterRejecting = async ({ compare }) => {
    let reports = 0;
    const onProgress = () => {
      if (++reports === 1) throw new Error("enough");
    };
    await compare({ puzzle: "egyptian", input: "570/877" }, { onProgress }).catch(() => {});
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    return reports;
  };
  expect(inFreshModule(reportsAfterRejecting)).toBe(1);
});
