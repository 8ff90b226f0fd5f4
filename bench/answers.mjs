// solve() and judge() beside the exact and the textbook programs.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { judge, solve } from "../dist/index.js";
import { Failure } from "../scripts/shell.mjs";
import { boardFile, fractionFile, fractions, randomBoard } from "../tests/cases.mjs";
import {
  median,
  native,
  report,
  reportAtMost,
  reportRatio,
  sideBySide,
  timed,
} from "./measure.mjs";

const exact = (specs) => native("egyptian_exact", fractionFile(specs));
const ours = (specs) => timed(() => judge("egyptian", fractionFile(specs)));
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

function checkSum(input, path) {
  const [a, b] = input.split("/").map(BigInt);
  const [p, q] = path.map(BigInt).reduce(([p, q], x) => [p * x + q, q * x], [0n, 1n]);
  if (p * b !== q * a || new Set(path).size < path.length)
    throw new Failure(`${input} is not ${path}`);
}

async function sweep(random) {
  const all = [];
  for (let b = 2; b <= 1000; b++) {
    for (let a = 1; a < b; a++) {
      if (gcd(b, a) > 1) continue;
      const spec = { puzzle: "egyptian", input: `${a}/${b}` };
      const { ms, result } = await timed(() => solve(spec));
      checkSum(spec.input, result.path);
      all.push({ spec, ms });
    }
  }
  const sample = Array.from({ length: 6000 }, () => all[random(all.length)].spec);
  const reference = await exact(sample);
  if (reference.result !== (await ours(sample)).result)
    throw new Failure("the sample's answers differ");
  const total = all.reduce((sum, { ms }) => sum + ms, 0);
  reportRatio(
    `all ${all.length.toLocaleString("en")} fractions with b ≤ 1000`,
    (reference.ms / sample.length) * all.length,
    total,
    10,
  );

  // One timing may hold a pause of the collector's, so the slowest are timed again.
  const slowest = all.sort((a, b) => b.ms - a.ms).slice(0, 30);
  for (const each of slowest) each.ms = (await median(9, () => timed(() => solve(each.spec)))).ms;
  const [worst] = slowest.sort((a, b) => b.ms - a.ms);
  const yardstick = await median(3, () => exact([{ input: "570/877" }]));
  reportRatio(
    `the slowest of them, ${worst.spec.input}, against the reference on 570/877`,
    yardstick.ms,
    worst.ms,
    25,
  );
}

async function tooSlowForTheReference() {
  const spec = { puzzle: "egyptian", input: "862/863", forbid: "2-6" };
  let bound;
  const options = { signal: AbortSignal.timeout(60_000), onProgress: (now) => ({ bound } = now) };
  const { ms, result } = await timed(() => solve(spec, options).catch((error) => error));
  if (result.path) checkSum(spec.input, result.path);
  const outcome = result.path
    ? `${result.path.length} terms up to ${result.path.at(-1)}`
    : `at least ${bound} terms (${result.message})`;
  report("862/863 without 2 to 6", `${outcome}, ${(ms / 1000).toFixed(2)} s`);
}

function freshJudge(inputs) {
  const script = fileURLToPath(new URL("fresh-judge.mjs", import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [script], { input: boardFile(inputs), maxBuffer: 1 << 26 }),
  );
}

async function rotation(random) {
  const inputs = Array.from({ length: 100_000 }, () => randomBoard(random));
  const textbook = (some) => native("rotation_textbook", boardFile(some));
  // One hard board can be half the time of a set of 30, so a single set says little.
  const sets = [];
  for (let first = 0; first < 21 * 30; first += 30) {
    const set = inputs.slice(first, first + 30);
    const [theirs, ours] = [await textbook(set), freshJudge(set)];
    if (theirs.result !== ours.result) throw new Failure("a set's answers differ");
    sets.push([theirs.ms, ours.ms]);
  }
  sets.sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  reportRatio("30 random boards, fresh module: the median of 21 sets", ...sets[10], 20);
  reportRatio("the worst of those sets", ...sets[0], 20);
  const [sample, file] = [
    await textbook(inputs.slice(0, 1000)),
    await median(3, () => freshJudge(inputs)),
  ];
  if (!file.result.startsWith(sample.result)) throw new Failure("the long file's answers differ");
  reportRatio("100,000 random boards, fresh module", sample.ms * 100, file.ms, 1000);
  reportAtMost("loading the module in Node, before either", file.loadMs, "ms");
}

export default async function (random) {
  const specs = fractions.map(({ spec }) => spec);
  const sets = [
    ["the hard nine fractions", 50, specs.slice(21, 30)],
    ["the fractions with forbidden numbers", 10, specs.filter(({ forbid }) => forbid)],
  ];
  for (const [what, least, set] of sets)
    await sideBySide(
      what,
      least,
      () => exact(set),
      () => ours(set),
    );
  await sweep(random);
  await tooSlowForTheReference();
  await rotation(random);
}
