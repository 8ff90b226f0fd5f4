// A heuristic that is a function, and the check of a heuristic.
import { expect, test } from "@playwright/test";
import { answerKey, checkHeuristic, compare, search, solve } from "../../dist/index.js";
import { graphs } from "../cases.mjs";
import { nilsson } from "../defined.mjs";

const EIGHT = { puzzle: "tiles", input: "724506831" };
const FIFTEEN = { puzzle: "tiles", input: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15" };
const BOARD = { puzzle: "rotation", input: "311233221312213222111333" };
const SNAIL = { puzzle: "tiles", input: "216408753", goal: "123804765" };

const misplaced = ({ cells }, goal) => cells.filter((tile, at) => tile && tile !== goal[at]).length;
const manhattan = ({ shares }) => shares.reduce((a, b) => a + b);
const textbook = ({ missing }) => missing.length;
const roundsOf = async (spec) => (await search(spec)).rounds();

/** Every 3×3 that can reach `goal`, the nearest first. */
function distancesTo(goal) {
  const distances = new Map([[goal, 0]]);
  for (const [board, distance] of distances) {
    const blank = board.indexOf("0");
    for (const cell of [
      blank - 3,
      blank + 3,
      blank % 3 ? blank - 1 : -1,
      blank % 3 < 2 ? blank + 1 : -1,
    ]) {
      const next =
        board[cell] &&
        board.replace(/./g, (tile) =>
          tile === "0" ? board[cell] : tile === board[cell] ? "0" : tile,
        );
      if (next && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test("a function that is a built-in heuristic gives that one's search", async () => {
  for (const [spec, heuristic, name] of [
    [SNAIL, misplaced, "misplaced"],
    [{ ...EIGHT, weight: 1.5 }, manhattan, "textbook"],
    [{ ...EIGHT, algorithm: "astar" }, manhattan, "textbook"],
    [BOARD, textbook, "textbook"],
    [BOARD, (state) => Math.max(textbook(state) - 0.5, 0), "textbook"],
  ]) {
    expect(await roundsOf({ ...spec, heuristic })).toEqual(
      await roundsOf({ ...spec, heuristic: name }),
    );
  }
});

test("solve ignores it, and Compare and the answer key have it", async () => {
  const spec = { ...SNAIL, heuristic: nilsson };
  expect((await solve(spec)).cost).toBe(18);
  const rows = await compare(spec, { only: ({ algorithm }) => algorithm === "ida" });
  const own = rows.find(({ heuristic }) => heuristic === "own");
  expect(own.cost).toBeGreaterThan(18);
  expect((await roundsOf(own.spec)).reduce((sum, { nodes }) => sum + nodes, 0)).toBe(own.nodes);
  expect(JSON.stringify(rows)).not.toContain("ring");
  expect(await answerKey(spec)).toContain("h is a function of your own");
});

test("a function that fails says so, with its board, and elsewhere one is refused", async () => {
  const failing = (instead) => (state) =>
    manhattan(state) === 5 ? instead(state) : manhattan(state);
  for (const [heuristic, message] of [
    [failing((state) => state.no.such), /^heuristic threw TypeError.*\(board: (\d ?){9}\)$/],
    [failing(() => -1), /^heuristic gave -1; h is a number/],
  ]) {
    for (const call of [roundsOf, checkHeuristic, compare])
      await expect(call({ ...EIGHT, heuristic })).rejects.toThrow(message);
  }
  await expect(search({ puzzle: "egyptian", input: "2/3", heuristic: () => 0 })).rejects.toThrow(
    "Only on boards and tiles",
  );
  await expect(search({ ...EIGHT, heuristic: "() => 0" })).rejects.toThrow("heuristic cannot be");
  await expect(search({ ...EIGHT, heuristic: manhattan, versus: "none" })).rejects.toThrow(
    "no meaning",
  );
});

test("on the 3×3 it checks every state, and finds the nearest flaw", async () => {
  const distances = distancesTo(SNAIL.goal);
  const whole = {
    exhaustive: true,
    checked: distances.size,
    furthest: [...distances.values()].at(-1),
  };
  const distanceOf = ({ cells }) => distances.get(cells.join(""));
  const check = (heuristic) => checkHeuristic({ ...SNAIL, heuristic });

  for (const heuristic of [distanceOf, "conflict"])
    expect(await check(heuristic)).toMatchObject({
      ...whole,
      admissible: true,
      consistent: true,
      overestimate: null,
      inconsistency: null,
    });

  const flaws = [...distances.keys()].filter((_, nth) => nth === 5000 || nth === 170_000);
  const barely = (state) => distanceOf(state) + (flaws.includes(state.cells.join("")) ? 0.01 : 0);
  expect(await check(barely)).toMatchObject({
    ...whole,
    admissible: false,
    overestimate: { input: [...flaws[0]].join(" "), distance: distances.get(flaws[0]) },
  });

  const patchy = (state) => (state.cells[0] === 1 ? 0 : manhattan(state));
  const { inconsistency, ...rest } = await check(patchy);
  expect(rest).toMatchObject({ ...whole, admissible: true, consistent: false });
  const { from, move, cost, to } = inconsistency;
  expect([from.h, to.h, cost]).toEqual([patchy(from.state), patchy(to.state), 1]);
  expect(from.h - to.h).toBeGreaterThan(1);
  expect(to.state.cells.indexOf(0) - from.state.cells.indexOf(0)).toBe(
    { U: -3, L: -1, R: 1, D: 3 }[move],
  );

  const { overestimate, verdict } = await check(nilsson);
  expect([overestimate.distance, overestimate.h]).toEqual([1, nilsson(overestimate.state)]);
  expect(verdict).toBe("h is neither admissible nor consistent.");
});

test("it knows what tiles cost, and a weight", async () => {
  expect(await checkHeuristic({ ...EIGHT, cost: "tile", heuristic: manhattan })).toMatchObject({
    admissible: true,
    consistent: true,
  });
  expect(await checkHeuristic({ ...EIGHT, weight: 2 })).toMatchObject({
    overestimate: { h: 2, distance: 1 },
  });
});

test("a sample never says admissible, and its counterexamples are true", async () => {
  for (const [spec, heuristic] of [
    [FIFTEEN, manhattan],
    [BOARD, textbook],
    [{ ...BOARD, input: `${"1".repeat(9)}${"23".repeat(7)}1` }, textbook],
  ]) {
    const fine = await checkHeuristic({ ...spec, heuristic });
    expect(fine).toMatchObject({ admissible: null, consistent: null, exhaustive: false });
    expect(fine.verdict).toContain(`no counterexample among ${fine.checked.toLocaleString("en")}`);
    expect(fine.verdict).not.toContain("admissible");

    const greedy = (state) => heuristic(state) + (heuristic(state) > 3 ? 3 : 0);
    const { admissible, overestimate } = await checkHeuristic({ ...spec, heuristic: greedy });
    expect([admissible, overestimate.h, overestimate.distance]).toEqual([false, 7, 4]);
    expect((await solve({ ...spec, input: overestimate.input })).cost).toBe(4);
  }
});

test("on a graph it checks every node", async () => {
  expect(await checkHeuristic(graphs[0].spec)).toMatchObject({
    admissible: true,
    consistent: true,
    exhaustive: true,
    checked: 20,
  });
  const spec = { puzzle: "graph", input: "S -> A 0.1; A -> G 0.2; S -> X 1", goal: "G" };
  expect(await checkHeuristic({ ...spec, h: "S 0.3; A 0.2; X 99" })).toMatchObject({
    admissible: true,
    consistent: true,
    checked: 4,
  });
  expect(await checkHeuristic({ ...spec, h: "S 0.3; A 0; X 0" })).toMatchObject({
    admissible: true,
    inconsistency: { from: { state: { node: "S" }, h: 0.3 }, move: "A", cost: 0.1, to: { h: 0 } },
  });
  expect((await checkHeuristic({ ...spec, h: "S 9; A 0.21; X 0" })).overestimate).toMatchObject({
    state: { node: "A" },
    h: 0.21,
    distance: 0.2,
  });
  await expect(checkHeuristic({ puzzle: "egyptian", input: "2/3" })).rejects.toThrow("never end");
});
