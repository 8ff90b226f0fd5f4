// Judges standard input in a module that has done nothing yet, and prints the time it took.
import { readFileSync } from "node:fs";
import { judge } from "../dist/index.js";
import { timed } from "./measure.mjs";

const text = readFileSync(0, "utf8");
// A puzzle with no judge loads the wasm and runs none of the solver.
const loading = await timed(() => judge("none", "").catch(() => {}));
const judging = await timed(() => judge("rotation", text));
console.log(JSON.stringify({ ...judging, loadMs: loading.ms }));
