// One side of one race, in a process of its own, so that neither side's compiled code shapes the other's.
import { define, search } from "../dist/index.js";
import { arithmetic, eightPuzzle, example, plainRounds, unitFractions } from "../tests/defined.mjs";
import { timed } from "./measure.mjs";

const [side, name, input] = process.argv.slice(2);
const problem =
  { eightPuzzle, unitFractions, arithmetic: arithmetic(Number(input)) }[name] ?? example(name);
const puzzle = define("raced", problem);
await search({ puzzle: "egyptian", input: "2/3" });

const { ms, result } = await timed(async () =>
  side === "plain"
    ? plainRounds(problem, input, problem === unitFractions)
    : (await search({ puzzle, input })).rounds(),
);
console.log(JSON.stringify({ ms, result: result.map(({ nodes }) => nodes).join() }));
