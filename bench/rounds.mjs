// rounds() beside the textbook programs, on the same trees.
import { search } from "../dist/index.js";
import { boardFile, boards, fractionFile, korf, randomBoard, roundsText } from "../tests/cases.mjs";
import { native, sideBySide, timed } from "./measure.mjs";

async function allRounds(specs) {
  let text = "";
  for (const spec of specs) {
    const run = await search(spec);
    text += `${roundsText(await run.rounds())}\n`;
    run.free();
  }
  return text;
}

const race = (what, least, specs, ...reference) =>
  sideBySide(
    `\`rounds()\`, ${what}`,
    least,
    () => native(...reference),
    () => timed(() => allRounds(specs)),
  );

export default async function (random) {
  const hardest = boards.slice(-8).map(({ spec }) => spec.input);
  const drawn = Array.from({ length: 200 }, () => randomBoard(random));
  for (const [what, inputs] of [
    ["200 random boards", drawn],
    ["8 hardest boards", hardest],
  ]) {
    const specs = inputs.map((input) => ({ puzzle: "rotation", input }));
    await race(what, 10, specs, "rotation_textbook", boardFile(inputs), "--rounds");
  }
  for (const input of ["90/367", "517/643", "197/662"]) {
    const specs = [{ puzzle: "egyptian", input }];
    await race(input, 3, specs, "egyptian_textbook", fractionFile(specs), "--rounds");
  }
  const specs = korf.map(({ spec }) => spec);
  await race(
    "8 of Korf's 15-puzzles",
    1.2,
    specs,
    "tiles_textbook",
    specs.map(({ input }) => input).join("\n"),
  );
}
