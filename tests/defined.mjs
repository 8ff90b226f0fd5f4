// Problems for `define`, and a plain recursive search on the same callbacks.
import { readFileSync } from "node:fs";
import { dist } from "./site.mjs";

/** The definition in one of the shipped examples. */
export function example(name) {
  let found;
  const define = (_, definition) => {
    found = definition;
  };
  new Function("IdaStar", readFileSync(dist("examples", `${name}.js`), "utf8"))({ define });
  return found;
}

/** Each round's bound and nodes. An endless list ends at its first cut-off. */
export function plainRounds(problem, input, endless = false) {
  const start = problem.start(input);
  const rounds = [];
  let [bound, next, nodes] = [problem.h(start), 0, 0];
  function visit(state, g) {
    nodes++;
    const f = g + problem.h(state);
    if (f > bound) {
      if (f < next) next = f;
      return endless ? "cut" : false;
    }
    if (problem.isGoal(state)) return true;
    for (const child of problem.children(state)) {
      const found = visit(child.state, g + (child.cost ?? 1));
      if (found) return found === true;
    }
    return false;
  }
  for (;;) {
    [next, nodes] = [Number.POSITIVE_INFINITY, 0];
    const found = visit(start, 0);
    rounds.push({ bound, nodes });
    if (found === true || next === Number.POSITIVE_INFINITY) return rounds;
    bound = next;
  }
}

/** Every step, as `search` gives them. */
export function plainSteps(problem, input) {
  const [start, steps] = [problem.start(input), []];
  const exact = (n) => Math.round(n * 100) / 100;
  let [round, bound, next] = [0, problem.h(start), 0];
  function visit(state, g, path) {
    const h = problem.h(state);
    const outcome = exact(g + h) > bound ? "cutoff" : problem.isGoal(state) ? "goal" : "expand";
    steps.push({ index: steps.length, round, bound, g, h, outcome, path, state });
    if (outcome === "cutoff") next = Math.min(next, exact(g + h));
    if (outcome !== "expand") return outcome === "goal";
    return [...problem.children(state)].some(({ move, state, cost = 1 }) =>
      visit(state, exact(g + cost), [...path, move]),
    );
  }
  for (; ; [round, bound] = [round + 1, next]) {
    next = Number.POSITIVE_INFINITY;
    if (visit(start, 0, []) || next === Number.POSITIVE_INFINITY) return steps;
  }
}

const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** Egyptian fractions again, with children that never end. */
export const unitFractions = {
  start(input) {
    const [p, q] = input.split("/").map(BigInt);
    return { p, q, last: 0n };
  },
  *children({ p, q, last }) {
    const least = (q + p - 1n) / p;
    for (let x = least > last ? least : last + 1n; ; x++) {
      const common = gcd(p * x - q, q * x);
      yield { move: x, state: { p: (p * x - q) / common, q: (q * x) / common, last: x } };
    }
  },
  h: ({ p, q, last }) => (p ? Number((p * last) / q) + 1 : 0),
  isGoal: ({ p }) => !p,
};

/** Callbacks that do next to nothing: reach a number from 1. */
export const arithmetic = (target) => ({
  start: () => 1,
  children: (n) => [
    { move: "+1", state: n + 1 },
    { move: "×2", state: n * 2 },
    { move: "−3", state: n - 3 },
  ],
  h: (n) => (n === target ? 0 : 1),
  isGoal: (n) => n === target,
  key: (n) => n,
});

/** The 3×3 tiles, as a student would write them. */
export const eightPuzzle = {
  start: (input) => ({ cells: [...input].map(Number), blank: input.indexOf("0"), before: -1 }),
  children({ cells, blank, before }) {
    const children = [];
    for (const [move, to] of [
      ["U", blank - 3],
      ["L", blank % 3 ? blank - 1 : -1],
      ["R", blank % 3 < 2 ? blank + 1 : -1],
      ["D", blank + 3],
    ]) {
      if (to < 0 || to > 8 || to === before) continue;
      const next = [...cells];
      [next[blank], next[to]] = [cells[to], 0];
      children.push({ move, state: { cells: next, blank: to, before: blank } });
    }
    return children;
  },
  h: ({ cells }) => cells.filter((tile, at) => tile && tile !== at + 1).length,
  isGoal: ({ cells }) => cells.every((tile, at) => !tile || tile === at + 1),
};

/** Nilsson's P + 3S, for the goal 1 2 3 8 0 4 7 6 5. */
export function nilsson({ cells, shares }) {
  const ring = [0, 1, 2, 5, 8, 7, 6, 3].map((cell) => cells[cell]);
  const broken = ring.filter((tile, at) => tile && ring[(at + 1) % 8] !== (tile % 8) + 1);
  return shares.reduce((a, b) => a + b) + 3 * (2 * broken.length + (cells[4] ? 1 : 0));
}
