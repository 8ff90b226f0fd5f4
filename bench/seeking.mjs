// at(n) on long searches, and the memory that a run holds.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { search } from "../dist/index.js";
import { boards, seededRandom } from "../tests/cases.mjs";
import { percentile, reportAtMost, timed, watchMemory } from "./measure.mjs";

export const LONG_SEARCHES = [
  ["a hardest board", boards.at(-1).spec, 74_000_000],
  ["10⁹ steps of 570/877", { puzzle: "egyptian", input: "570/877" }, 1e9],
];

/** Each of these runs in a process of its own, since wasm memory never shrinks and so shows its peak. */
async function leaveUnfreed() {
  for (let i = 0; i < 8000; i++) await (await search(boards[8].spec)).rounds();
  return wasmMemory.buffer.byteLength;
}

async function measureOne([, spec, steps], random) {
  const run = await search(spec);
  const measuring = await timed(() => run.seek(steps));
  const times = [];
  for (let i = 0; i < 3000; i++) times.push((await timed(() => run.at(random(steps)))).ms);
  return {
    measureMs: measuring.ms,
    ms: percentile(times, 0.99),
    bytes: wasmMemory.buffer.byteLength,
  };
}

const script = fileURLToPath(import.meta.url);
if (process.argv[1] === script) {
  watchMemory();
  const [long, seed] = [LONG_SEARCHES[process.argv[2]], Number(process.argv[3])];
  console.log(JSON.stringify(await (long ? measureOne(long, seededRandom(seed)) : leaveUnfreed())));
}

export default async function (random) {
  for (const [index, [what]] of LONG_SEARCHES.entries()) {
    const { measureMs, ms, bytes } = JSON.parse(
      execFileSync(process.execPath, [script, index, 1 + random(1e9)]),
    );
    reportAtMost(`measuring ${what}`, measureMs, "ms");
    reportAtMost(`\`at(n)\` on it, 99th percentile`, ms, "ms", 2);
    reportAtMost("all wasm memory after that", bytes / 1e6, "MB", 16);
  }
  const unfreed = execFileSync(process.execPath, [script]) / 1e6;
  reportAtMost("all wasm memory after a loop of 8,000 runs that are never freed", unfreed, "MB");
  const run = await search(boards.at(-1).spec);
  const iterating = await timed(() => {
    for (const step of run) if (step.index === 200_000) break;
  });
  reportAtMost("one step of `for…of`", iterating.ms / 200, "µs");
}
