import { expect, test } from "@playwright/test";
import { compare, search, solve } from "../../dist/index.js";
import { graphs } from "../cases.mjs";

const MARKS = { expand: "", cutoff: " cut", goal: " goal" };

/** As the recorded cases write them. */
async function roundsOf(spec) {
  const deepens = (spec.algorithm ?? "ida") === "ida";
  const rounds = [];
  for (const { round, bound, state, g, h, outcome } of await search(spec)) {
    rounds[round] ??= { bound, visits: [] };
    rounds[round].visits.push(`${state.node} ${g}+${h}${MARKS[outcome]}`);
  }
  return rounds.map(
    ({ bound, visits }) => `${deepens ? `bound ${bound}: ` : ""}${visits.join(", ")}`,
  );
}

for (const { about, spec, steps } of graphs) {
  test(`the recorded steps: ${about}`, async () => {
    for (const [options, rounds] of Object.entries(steps)) {
      const own = Object.fromEntries(new URLSearchParams(options));
      expect(await roundsOf({ ...spec, ...own }), options).toEqual(rounds);
    }

    // Uniform-cost search ends at the least cost.
    const least = steps["algorithm=ucs"][0].match(/([\d.]+)\+0 goal$/)?.[1];
    const best = await solve({ ...spec, repeats: "visited" }).catch(({ fault }) => fault);
    expect(best).toMatchObject(least ? { cost: Number(least) } : { code: "noAnswer" });
    const [byCost] = await compare(spec, { only: ({ algorithm }) => algorithm === "bfs" });
    expect(byCost).toMatchObject(least ? { cost: Number(least) } : { status: "noAnswer" });
  });
}

test("decimals come out as decimals, and counts as counts", async () => {
  const spec = { puzzle: "graph", input: "S -> A 0.1; A -> G 0.2", goal: "G" };
  const run = await search(spec);
  expect((await run.rounds()).at(-1)).toEqual({ bound: 0.3, nodes: 3, expanded: 2 });
  expect(run.survey()).toMatchObject({ nodes: 8, longestPath: 3, answer: { cost: 0.3, index: 7 } });
  expect(run.at(7)).toMatchObject({ round: 2, g: 0.3, path: ["A", "G"] });
  expect((await compare(spec)).at(-1)).toMatchObject({
    cost: 0.3,
    moves: 2,
    memory: 3,
    expanded: 5,
  });
});

test("with unit costs and no h, it is iterative deepening by depth", async () => {
  const run = await search({ ...graphs[0].spec, cost: "unit", heuristic: "none" });
  expect((await run.rounds()).map(({ bound }) => bound)).toEqual([0, 1, 2, 3]);
  expect(run.survey().answer.path).toEqual(["Sibiu", "Fagaras", "Bucharest"]);
});

test("a search that can only go round and round says so", async () => {
  const spec = { puzzle: "graph", input: "S - A; (G)", goal: "G", repeats: "allow" };
  await expect((await search(spec)).rounds()).rejects.toThrow("gone round a cycle for 400 edges");
  expect((await compare(spec)).map(({ status }) => status)).toEqual([
    "noAnswer",
    "noAnswer",
    "cycling",
    "cycling",
  ]);
});

test("a bad graph's error names the line, the name or the limit", async () => {
  const messageOf = (fields) =>
    solve({ puzzle: "graph", input: "S - G", goal: "G", ...fields }).catch(
      ({ message }) => message,
    );
  expect(await messageOf({ input: "S G 1; oops" })).toMatch(/^“oops” is not an edge.*\(line 1\)$/);
  expect(await messageOf({ input: "S G\nG A -1" })).toMatch(/-1 is negative.*\(line 2\)$/);
  expect(await messageOf({ h: "S 1; T 2" })).toContain("no node “T”");
  expect(await messageOf({ goal: "H" })).toContain("no node “H”");
  expect(await messageOf({ input: "S - G\n".repeat(8334) })).toContain("over 50000 characters");
});
