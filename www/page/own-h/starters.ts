// The textbook's h of each puzzle, for a student to change.

const BODIES = {
  tiles: `function h({ cells }, goal) {
  const side = Math.sqrt(cells.length);
  let sum = 0;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === 0) continue;
    const home = goal.indexOf(cells[at]);
    sum += Math.abs(Math.floor(at / side) - Math.floor(home / side));
    sum += Math.abs((at % side) - (home % side));
  }
  return sum;
}`,
  rotation: `function h({ cells }) {
  const centre = [6, 7, 8, 11, 12, 15, 16, 17].map((at) => cells[at]);
  const count = (digit) => centre.filter((each) => each === digit).length;
  return 8 - Math.max(count(1), count(2), count(3));
}`,
};

export type WithOwnH = keyof typeof BODIES;

export const takesOwnH = (puzzle: string): puzzle is WithOwnH => Object.hasOwn(BODIES, puzzle);

export const starter = (puzzle: WithOwnH, comments: string[]): string =>
  `${comments.map((line) => `// ${line}\n`).join("")}${BODIES[puzzle]}\n`;
