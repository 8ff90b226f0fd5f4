import { grouped } from "./language.ts";
import { type en, isTooLong } from "./lists.en.ts";

const all = (names: string[]): string =>
  isTooLong(names) ? `${names.length} 个结点` : names.join("、");

const TIES: Record<string, string> = {
  name: "的名字最靠前",
  h: "的 h 最小（h 也相同时取最早加入的）",
  oldest: "最早加入",
  newest: "最晚加入",
};

export const zh: typeof en = {
  tree: "搜索树",
  open: "open 表",
  closed: "closed 表",
  order: { bfs: "先进先出", dfs: "后进先出" },
  leastFirst: (key) => `${key} 小的在前`,
  asOpened: "按加入的顺序",
  asTaken: "按取出的顺序",
  counted: (list, n) => `${list}（${grouped(n)} 个）`,
  node: "结点",
  parent: "父结点",
  more: (n) => `另有 ${grouped(n)} 个`,
  replaced: "已被替换",
  reopened: "重新打开",
  held: (open, closed) => `open 表 ${grouped(open)} 个，closed 表 ${grouped(closed)} 个`,

  alone: (name) => `最初 open 表里只有${name ? ` ${name}` : "起点"}`,
  least: (name, key, value, ties) =>
    ties
      ? `${key} 最小（${value}）的结点中，${name} ${TIES[ties]}`
      : `${name} 的 ${key} 最小（${value}）`,
  oldest: (name) => `${name} 在队首`,
  newest: (name) => `${name} 在栈顶`,
  testedEarly: (name) => `${name} 在生成时就做了判断`,

  sentence: (why) => `${why}。`,
  closes: (why) => `${why}，取出它，放入 closed 表。`,
  isGoal: (why) => `${why}，它就是目标。`,
  trace: (names) => `沿父结点回到起点：${names.join(" ← ")}。`,
  traceLength: (length) => `沿父结点回到起点，共 ${length}。`,
  opens: (names) => `加入 open 表：${all(names)}。`,
  opensNothing: "它没有新的子结点。",
  raises: (names) => `改以它为父结点并移到栈顶：${all(names)}。`,
  costsLess: (through, name, g, was) => `经过 ${through}，${name} 的代价从 ${was} 降到 ${g}：`,
  allCostLess: (through, names) => `经过 ${through}，${all(names)} 的代价更小：`,
  changes: () => "更新 g 和父结点。",
  reopens: (names) => `${all(names)} 必须重新打开。`,
  staysClosed: (names) => `${all(names)} 仍留在 closed 表。`,
  newWay: (names) => `${all(names)} 改走新的路。`,
  foundGoal: (name) => `子结点 ${name} 是目标，不再往下看。`,
  empty: "open 表已空。",
  full: (held, name) =>
    `已存 ${grouped(held)} 个状态，放不下 ${name} 的下一个子结点。IDA* 则只需保存一条路径。`,
  outOfMemory: "内存耗尽。",
  cheapest: "一个代价最小的解",
  asCheap: "代价相同时，按操作顺序排在最前的才是最优解。",
  seeBest: "查看最优解",
  heldInAll: (n) => `结束时内存中有 ${grouped(n)} 个结点。`,

  memory: "内存中的结点",
  ida: (n) => `IDA*（虚线）最多只存 ${n} 个`,
  idaSoFar: (n, nodes) => `IDA*（虚线）前 ${nodes} 步最多存 ${n} 个`,

  notFirst: (key, takesOldest) =>
    key ? `它的 ${key} 更大。` : takesOldest ? "它加入得更晚。" : "它在栈的更下面。",
  ask: "下一个取出哪个结点？",
};
