// The script's core is built for size, with parts cut out. It must say just what the whole one does.
import { expect, test } from "@playwright/test";
import { streams } from "../../scripts/pack.mjs";
import { loadWasm } from "../../scripts/wasm.mjs";
import { seededRandom } from "../cases.mjs";

const SPECS = [
  "rotation&311233221312213222111333&heuristic&table&radius&3&weight&1.5&skipUndo&false",
  "egyptian&5/121&forbid&2-6, 33&heuristic&pairs",
  "egyptian&19/45",
  "tiles&7 2 4 5 0 6 8 3 1&goal&123456780&cost&tile&weight&3&heuristic&conflict",
  "graph&S - A 2.5; A -> 北京 3; S,B,1; B - A; B -> B; (X)&goal&北京&repeats&visited&layout&S 0 0",
  "graph&S -> A 1; S -> B 2; A -> G 2; B -> G 3&h&S 3; A 6; B 2&goal&G&order&listed",
  "graph&S->A 2; S->B; A->C; B->C 4; C->G 5&h&S 3; A 6; B 1; C 1&goal&G&algorithm&astar",
  "tiles&724506831&algorithm&greedy&ties&newest&goalTest&generated",
  "rotation&311233221312213222111333&versus&table&radius&2",
];
const SCRAPS = ["", "0", "1", "9", "x", " ", "-", "é", "1".repeat(12)];
const MS = Number.POSITIVE_INFINITY;

/** All that the element may ask about a spec, or its fault. Only a known spec is searched. */
function account({ CoreRun }, text) {
  const [puzzle, input = "", ...options] = text.split("&");
  let run;
  try {
    run = new CoreRun(puzzle, input, options);
  } catch (fault) {
    return fault;
  }
  if (!SPECS.includes(text)) return [run.options(), run.backdrop()];
  return [
    [
      run.prepare(MS),
      run.capabilities(),
      run.backdrop(),
      run.measure(true, MS),
      run.survey(),
      run.progress(false),
    ],
    [run.playthrough(true, MS), run.playthrough(false, MS), run.solve(MS), run.audit(MS)],
    [run.play("A"), run.play("U"), run.scramble(4, 7), run.bars(0, 99, 2, MS), run.goal(1, MS)],
    Array.from({ length: 60 }, (_, step) => [run.moment(step, MS), run.bar(step, 1, MS)]),
  ];
}

test("on searches, and on the faults of mangled specs", async () => {
  const [small, whole, random] = [
    await loadWasm("widget"),
    await loadWasm("full"),
    seededRandom(5),
  ];
  const mangled = Array.from({ length: 2000 }, (_, i) => {
    const characters = [...SPECS[i % SPECS.length]];
    characters.splice(random(characters.length), random(3), SCRAPS[random(SCRAPS.length)]);
    return characters.join("");
  });
  const texts = [...SPECS, ...mangled];
  const expected = texts.map((text) => account(whole, text));
  expect(texts.map((text) => account(small, text))).toEqual(expected);
  expect(new Set(expected.map(({ code }) => code)).size).toBeGreaterThan(15);
});

test("any bytes come back whole from the streams that a core is packed in", () => {
  const random = seededRandom(5);
  for (let length = 0; length < 400; length++) {
    const bytes = Uint8Array.from({ length }, () => random(256));
    expect(streams.join(streams.split(bytes, random(length + 1)))).toEqual(bytes);
  }
});
