// The recorded cases, and seeded random ones, for the tests and the benchmark.
import { readFileSync } from "node:fs";

function rows(name) {
  const lines = readFileSync(new URL(`cases/${name}.tsv`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cells = (line) => line.split("\t").map((cell) => (cell === "-" ? "" : cell));
  return lines.filter((line) => !line.startsWith("#")).map(cells);
}

export const boards = rows("rotation").map(([input, moves, digit, rounds]) => {
  return { spec: { puzzle: "rotation", input }, path: [...moves], digit, rounds };
});

export const fractions = rows("egyptian").map(([input, forbid, terms, rounds]) => {
  return { spec: { puzzle: "egyptian", input, forbid }, path: terms.split(" "), rounds };
});

export const korf = rows("tiles").map(([, input, , , rounds]) => {
  return { spec: { puzzle: "tiles", input, goal: [...Array(16).keys()].join(" ") }, rounds };
});

/** Each has a `spec`, and for each of some options the `steps` of every round. */
export const graphs = JSON.parse(
  readFileSync(new URL("cases/graphs.json", import.meta.url), "utf8"),
);

/** A connected graph on a grid, as roads are, with a decimal cost on each edge and an admissible h. */
export function randomGraph(random, nodes, prefix = "n") {
  const width = Math.ceil(Math.sqrt(nodes * 1.5));
  const [name, all] = [(node) => prefix + node, [...Array(nodes).keys()]];
  const edges = all.slice(1).flatMap((node) => {
    const before = [node % width ? node - 1 : -1, node - width].filter((other) => other >= 0);
    const kept = random(3) ? before : [before[random(before.length)]];
    return kept.map((other) => `${name(other)} - ${name(node)} ${(10 + random(40)) / 10}`);
  });
  const last = nodes - 1;
  const away = (node) =>
    Math.abs((node % width) - (last % width)) + Math.floor(last / width) - Math.floor(node / width);
  const h = all.map((node) => `${name(node)} ${away(node)}`).join("\n");
  return { puzzle: "graph", input: edges.join("\n"), h, goal: name(last) };
}

export const roundsText = (rounds) =>
  rounds.map(({ bound, nodes }) => `${bound}:${nodes}`).join(" ");

/** Gives whole numbers under its argument, the same for the same seed (Park and Miller's). */
export function seededRandom(seed) {
  let state = seed;
  return (under) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * under);
  };
}

export function randomBoard(random) {
  const left = [..."111111112222222233333333"];
  return Array.from({ length: 24 }, () => left.splice(random(left.length), 1)).join("");
}

/** The tiles after a walk from the usual goal that never undoes a move. */
export function randomTiles(random, side, moves) {
  const cells = Array.from({ length: side * side }, (_, i) => (i + 1) % (side * side));
  for (let [left, back] = [moves]; left; left--) {
    const blank = cells.indexOf(0);
    const beside = [
      blank - side,
      blank + side,
      blank % side ? blank - 1 : -1,
      (blank + 1) % side ? blank + 1 : -1,
    ];
    const choices = beside.filter((cell) => cell in cells && cell !== back);
    const to = choices[random(choices.length)];
    [cells[blank], cells[to], back] = [cells[to], 0, blank];
  }
  return cells.join(" ");
}

export const boardFile = (inputs) =>
  `${inputs.map((input) => [...input].join(" ")).join("\n")}\n0\n`;

export function fractionFile(specs) {
  const line = ({ input, forbid }) => {
    const forbidden = forbid ? forbid.split(" ") : [];
    return [...input.split("/"), forbidden.length, ...forbidden].join(" ");
  };
  return `${specs.length}\n${specs.map(line).join("\n")}\n`;
}
