// Callbacks that go wrong.
import { expect, test } from "@playwright/test";
import { answerKey, compare, define, IdaStarError, search, solve } from "../../dist/index.js";
import { seededRandom } from "../cases.mjs";
import { arithmetic } from "../defined.mjs";

const BAD = "ab";
const broken = () => {
  throw new TypeError("broken");
};

/** Its states are `{ word }`, and its goal is a word of seven letters. */
const words = {
  start: () => ({ word: "" }),
  children: ({ word }) => [..."abc"].map((move) => ({ move, state: { word: word + move } })),
  h: () => 0,
  isGoal: ({ word }) => word === "cbacbac",
  key: ({ word }) => word,
};

/** The same, but for what one callback does at one state. */
const but = (callback, instead) => ({
  ...words,
  [callback]: (state) => (state.word === BAD ? instead : words[callback])(state),
});

const changing = (callback) =>
  but(callback, (state) => {
    const result = words[callback](state);
    state.seen = (state.seen ?? 0) + 1;
    return result;
  });

const costing = (cost) => but("children", () => [{ move: "z", state: { word: "z" }, cost }]);

const CASES = [
  ...["children", "h", "isGoal", "key"].flatMap((name) => [
    [but(name, broken), `${name} threw TypeError: broken`],
    [changing(name), `${name} changed a state`],
  ]),
  ...[-1, Number.NaN, 1 / 0, "3", null, undefined].map((h) => [
    but("h", () => h),
    `h gave ${typeof h === "string" ? '"3"' : h}; h is a number`,
  ]),
  ...[-1, Number.NaN, "3", null, 1 / 3].map((cost) => [costing(cost), "children gave the cost"]),
  [but("children", () => undefined), "children gave undefined; it must give an array"],
  [but("children", () => [["z", 7]]), 'children gave ["z",7]; a child is'],
  [but("children", async () => []), "children gave a promise"],
  [but("key", (state) => state), "a key is a string or a number"],
  [but("isGoal", async () => false), "isGoal gave a promise"],
  [but("h", Math.random), "h gave something else in a replay"],
  [
    but("children", () => [{ state: { word: `${Math.random()}` } }]),
    "children gave something else in a replay",
  ],
  [
    but("children", function* (state) {
      state.word += "x";
      yield { move: "x", state };
      state.word = BAD;
    }),
    "children changed a state",
  ],
];

test("an error names the callback and the path, through every call, and harms no other search", async () => {
  const other = await search({ puzzle: define("fine", words) });
  const before = other.at(500);
  for (const [definition, message] of CASES) {
    const puzzle = define("bad", definition);
    for (const call of [
      async () => (await search({ puzzle, repeats: "path" })).rounds(),
      async () => [...(await search({ puzzle, algorithm: "bfs" }))],
      () => solve({ puzzle, repeats: "path" }),
      () => compare({ puzzle }),
      () => answerKey({ puzzle, repeats: "path" }),
    ]) {
      const error = await call().catch((error) => error);
      expect(error, message).toBeInstanceOf(IdaStarError);
      expect(error.message).toContain(message);
      expect(error.message).toContain("(path: a → b)");
    }
  }
  expect(other.at(500)).toEqual(before);
});

test("far below what is always watched, a throw or a bad number is still caught", async () => {
  for (const instead of [broken, () => -1]) {
    const h = ({ word }) => (word === "cccccccccc" ? instead() : 0);
    const run = await search({ puzzle: define("deep", { ...words, h, isGoal: () => false }) });
    await expect(run.rounds()).rejects.toThrow(/^h .*\(path: c( → c){9}\)$/);
    expect(run.at(1000).path.length).toBeGreaterThan(3);
  }
});

test("the steps before a failure can be seen, and one that the search never comes to is none", async () => {
  const h = ({ word }) => (word === "c" ? broken() : 0);
  const run = await search({ puzzle: define("third", { ...words, h }) });
  expect(run.at(2).path).toEqual(["b"]);
  expect(() => run.at(3)).toThrow("(path: c)");
  const doubling = {
    ...arithmetic(4),
    *children(n) {
      for (let cost = 1; ; cost *= 2) yield { state: n + cost, cost };
    },
  };
  expect((await solve({ puzzle: define("doubling", doubling) })).cost).toBe(3);
});

test("a change behind a large field is seen", async () => {
  const start = () => ({ map: Array(20_000).fill(0), word: BAD });
  await expect(solve({ puzzle: define("large", { ...changing("h"), start }) })).rejects.toThrow(
    "h changed a state",
  );
});

test("start refuses an input in its own words", async () => {
  const puzzle = define("picky", { ...words, start: broken });
  await expect(search({ puzzle, input: "x" })).rejects.toMatchObject({
    message: "broken",
    fault: { field: "input" },
  });
  await expect(search({ puzzle: define("none", { ...words, start() {} }) })).rejects.toThrow(
    "start gave no state",
  );
  expect(() => define("tiles", words)).toThrow("cannot be named");
  expect(() => define("lame", { ...words, isGoal: undefined })).toThrow(
    "isGoal of “lame” must be a function",
  );
});

test("an endless list along which f falls, and a path that never ends, are errors", async () => {
  const falling = {
    ...arithmetic(50),
    *children(n) {
      for (let k = 1; ; k++) yield { move: k, state: n + k, cost: k === 900 ? 1 : k };
    },
  };
  await expect(solve({ puzzle: define("falling", falling) })).rejects.toThrow(
    /f must never fall along it, but falls at "900"/,
  );
  const free = { ...arithmetic(0), children: (n) => [{ state: n + 1, cost: 0 }] };
  await expect(solve({ puzzle: define("free", { ...free, key: undefined }) })).rejects.toThrow(
    "1000 moves",
  );
});

test("a replay after the callbacks have changed is an error, near the top and far from it", async () => {
  for (const [changesAt, step, message] of [
    [() => true, 30, /^h gave something else in a replay.*path: a\)/],
    [(word) => word.length === 9, 60_000, /replay.*path: /],
  ]) {
    let hasChanged = false;
    const h = ({ word }) => (hasChanged && changesAt(word) ? 1 : 0);
    const isGoal = ({ word }) => word === "cccccccccc";
    const run = await search({ puzzle: define("fickle", { ...words, h, isGoal }) });
    await run.rounds();
    hasChanged = true;
    expect(() => run.at(step)).toThrow(message);
  }
});

test("callbacks that are now and then unsteady never crash the core", async () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed * 7919 + 1343);
    const slips = (state) => state.word.length > 6 && random(2 << (seed % 12)) === 0;
    const puzzle = define("unsteady", {
      ...words,
      isGoal: ({ word }) => word === "cbacbacba",
      ...(seed % 3
        ? { h: (state) => Number(slips(state)) }
        : { children: (state) => words.children(state).slice(slips(state)) }),
    });
    const [first, algorithm] = [random(20_000), seed % 5 ? "ida" : "astar"];
    const range = `${first}-${first + 20}`;
    const error = await answerKey({ puzzle, algorithm }, { range }).then(
      () => {},
      (error) => error,
    );
    if (error) expect(error).toBeInstanceOf(IdaStarError);
    outcomes.add(error?.fault.code);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["callback", "replayDiffers"]));
});
