import type { Drawing, GraphState } from "../../../build/full/core.js";
import { type Language, plural } from "../../messages/language.ts";
import { type PuzzleWords, type Trail, tip } from "../look.ts";
import { REPEATS } from "../repeats.ts";

interface Words extends PuzzleWords<GraphState, Drawing> {
  verdicts: Record<"noPath" | "noH" | "consistent" | "admissible" | "neither", string>;
  overestimates(name: string, h: number, distance: number): string;
  /** `sum` is "h 6 > 1 + h 1". */
  falls(from: string, to: string, sum: string): string;
  columns: string[];
  anyH: string;
  editing: Record<
    | "add"
    | "tidy"
    | "name"
    | "link"
    | "cost"
    | "way"
    | "remove"
    | "cancel"
    | "done"
    | "hint"
    | "badName",
    string
  >;
}

const goals = ({ nodes }: Drawing, or: string): string =>
  nodes.flatMap(({ name, isGoal }) => (isGoal ? [name] : [])).join(or);

const start = ({ nodes, start }: Drawing): string | undefined => nodes[start]?.name;

const walk = (trail: Trail<GraphState>): string => trail.map(({ state }) => state.node).join(" → ");

const last = (trail: Trail<GraphState>): [from: string | undefined, to: string] => [
  trail[trail.length - 2]?.state.node,
  tip(trail).state.node,
];

/** A Chinese name needs no space around it. */
const tight = (text: string): string => text.replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, "$1");

/** What an empty field shows. */
const SAMPLES = { "input?": "S - A 2\nA -> G 3", "h?": "S 4\nA 3", "goal?": "G" };

export const words: Record<Language, Words> = {
  en: {
    title: "Graph",
    input: "Edit edges and h",
    examples: [
      "An ordinary exercise",
      "Romania, from Russell and Norvig",
      "A visited set misses the best path",
      "Admissible, but not consistent",
      "h overestimates",
      "Two goals, and decimal costs",
      "No path",
    ],
    shuffle: ["New exercise, with an h that is", "consistent", "merely admissible", "too high"],
    names: {
      ...SAMPLES,
      input: "Edges: A - B 2, or A -> B 2",
      h: "h",
      start: "Start",
      "start?": "the first name",
      goal: "Goal",
      textbook: "as given",
      cost: "An edge costs",
      edge: "what it says",
      unit: "1",
      order: "Order of children",
      name: "by name",
      listed: "as listed",
      ...REPEATS.en,
      directed: "A row such as A B 2 goes",
      true: "one way",
      false: "both ways",
    },
    aim: ({ repeats }, _, drawing) =>
      `Find the cheapest way from ${start(drawing)} to ${goals(drawing, " or ")}.${repeats === "visited" ? " This search keeps a visited set." : ""}`,
    length: (n) => plural(n, "edge"),
    states: (n) => plural(n, "node"),
    move: (trail) => `Go from ${last(trail).join(" to ")}.`,
    describe: (trail) => `The graph, with the path ${walk(trail)}`,
    verdicts: {
      noPath: "No path leads to a goal",
      noH: "No h: it is 0 everywhere",
      consistent: "✓ h is admissible and consistent",
      admissible: "h is admissible, but not consistent",
      neither: "h is neither admissible nor consistent",
    },
    overestimates: (name, h, distance) =>
      `Not admissible at ${name}: h is ${h}, but the true distance is ${distance}.`,
    falls: (from, to, sum) =>
      `Not consistent from ${from} to ${to}: h falls by more than the edge costs, ${sum}.`,
    columns: ["Node", "h", "True distance", "Admissible h"],
    anyH: "any",
    editing: {
      add: "Add a node",
      tidy: "Lay out again",
      name: "Name",
      link: "New edge to",
      cost: "Cost",
      way: "Direction",
      remove: "Remove",
      cancel: "Cancel",
      done: "Done",
      hint: "Drag a node, or press Shift and an arrow, to move it. Drop it on another to join them.",
      badName: "That name is taken, or would not be read as one name",
    },
  },
  zh: {
    title: "图",
    input: "编辑边和 h",
    examples: [
      "一道普通的习题",
      "罗马尼亚地图（Russell 与 Norvig）",
      "访问标记错过最优路径",
      "可采纳，但不一致",
      "h 高估",
      "两个目标，小数代价",
      "无路可达",
    ],
    shuffle: ["随机出题，估价函数", "一致", "仅可采纳", "高估"],
    names: {
      ...SAMPLES,
      input: "边：A - B 2 或 A -> B 2",
      h: "h",
      start: "起点",
      "start?": "第一个名字",
      goal: "目标",
      textbook: "给定的 h",
      cost: "每条边的代价",
      edge: "按输入",
      unit: "1",
      order: "子结点的顺序",
      name: "按名字",
      listed: "按输入顺序",
      ...REPEATS.zh,
      directed: "形如 A B 2 的行表示",
      true: "有向边",
      false: "无向边",
    },
    aim: ({ repeats }, _, drawing) =>
      tight(
        `找出从 ${start(drawing)} 到 ${goals(drawing, " 或 ")} 代价最小的路径。${repeats === "visited" ? "本次搜索使用访问标记。" : ""}`,
      ),
    length: (n) => `${n} 条边`,
    states: (n) => `${n} 个结点`,
    move: (trail) => tight(`从 ${last(trail).join(" 走到 ")}。`),
    describe: (trail) => `图，当前路径：${walk(trail)}`,
    verdicts: {
      noPath: "没有通往目标的路径",
      noH: "没有估价函数：h 处处为 0",
      consistent: "✓ h 可采纳且一致",
      admissible: "h 可采纳，但不一致",
      neither: "h 既不可采纳，也不一致",
    },
    overestimates: (name, h, distance) =>
      `在 ${name} 不可采纳：h 是 ${h}，真实距离只有 ${distance}。`,
    falls: (from, to, sum) => `从 ${from} 到 ${to} 不一致：h 的下降超过了边的代价，${sum}。`,
    columns: ["结点", "h", "真实距离", "可采纳的 h"],
    anyH: "任意",
    editing: {
      add: "添加结点",
      tidy: "重新布局",
      name: "名字",
      link: "连一条边到",
      cost: "代价",
      way: "方向",
      remove: "删除",
      cancel: "取消",
      done: "完成",
      hint: "拖动结点，或按 Shift 加方向键，可以移动它；拖到另一个结点上即可连边。",
      badName: "这个名字已被占用，或无法识别为一个名字",
    },
  },
};
