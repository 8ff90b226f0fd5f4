import type { RotationState } from "../../../build/full/core.js";
import { type Language, plural } from "../../messages/language.ts";
import { type PuzzleWords, type Trail, tip } from "../look.ts";

interface Words extends PuzzleWords<RotationState> {
  solved: string;
  pull(letter: string): string;
  change(cell: number, digit: number): string;
}

/** Row by row. */
const read = (trail: Trail<RotationState>, between: string): string =>
  tip(trail)
    .state.cells.join(" ")
    .replace(/(.{3}) (.{3}) (.{13}) (.{3}) (.{13}) (.{3}) /, "$1;$2;$3;$4;$5;$6;")
    .replaceAll(";", between);

export const words: Record<Language, Words> = {
  en: {
    title: "Rotation Game",
    input: "Board: 24 digits",
    examples: [
      "Four small rounds",
      "Three moves",
      "The judge’s first sample",
      "The judge’s second sample",
      "An ordinary board",
      "A hardest board: 74 million nodes",
    ],
    names: { textbook: "textbook", table: "distance table", perfect: "perfect" },
    aim: () => "Fill the centre with one digit in the fewest moves.",
    length: (n) => plural(n, "move"),
    states: (n) => plural(n, "board"),
    solved: "Solved",
    pull: (letter) => `Pull ${letter}`,
    change: (cell, digit) => `${digit} in cell ${cell}: change it`,
    move: (trail) => `Pull ${tip(trail).label}.`,
    describe: (trail) => `Board, row by row: ${read(trail, "; ")}.`,
    ruleOfH: () => "h counts the centre cells that lack its commonest digit.",
    whyH: ({ h, state }) =>
      `The centre is nearest to all ${state.digit}s, with ${plural(h, "cell")} to mend, and a move mends one at most.`,
    miscount: () => "That counts the tiles in place; h counts those still missing.",
  },
  zh: {
    title: "旋转游戏",
    input: "棋盘：24 个数字",
    examples: [
      "四轮小搜索",
      "三步解",
      "原题样例一",
      "原题样例二",
      "普通的棋盘",
      "最难的棋盘：7400 万个结点",
    ],
    names: { textbook: "基础估价", table: "距离表", perfect: "完美" },
    aim: () => "用最少的步数让中心八格的数字相同。",
    length: (n) => `${n} 步`,
    states: (n) => `${n} 个局面`,
    solved: "完成",
    pull: (letter) => `拉动 ${letter}`,
    change: (cell, digit) => `${digit}，第 ${cell} 格：修改`,
    move: (trail) => `拉动 ${tip(trail).label}。`,
    describe: (trail) => `棋盘，逐行：${read(trail, "；")}。`,
    ruleOfH: () => "h 是中心八格里，与最多的那种数字不同的格数。",
    whyH: ({ h, state }) => `中心最多的数字是 ${state.digit}，还缺 ${h} 个，而每步最多补进一个。`,
    miscount: () => "那是已经到位的个数；h 数的是还缺几个。",
  },
};
