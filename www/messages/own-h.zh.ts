import { grouped } from "./language.ts";
import { brief, type en } from "./own-h.en.ts";

export const zh: typeof en = {
  title: "自己写 h",
  verdict({ admissible, consistent, exhaustive, checked, furthest }) {
    const among = `在距目标不超过 ${furthest} 的 ${grouped(checked)} 个局面中`;
    if (!checked) return "求不出任何局面的真实距离，所以没有检验。";
    if (admissible === false) return "h 既不可采纳，也不一致。";
    if (!exhaustive) {
      return consistent === false
        ? `h 不一致。${among}没有发现高估。`
        : `${among}没有发现反例。这只是抽样，不是证明。`;
    }
    return `h ${consistent ? "可采纳且一致" : "可采纳，但不一致"}。已检验全部 ${grouped(checked)} 个局面。`;
  },
  overestimate: ({ h, distance }) => `这里 h 是 ${brief(h)}，真实距离只有 ${distance}。`,
  inconsistency: ({ from, move, cost, to }) =>
    `操作 ${move} 的代价是 ${cost}，h 却从 ${brief(from.h)} 降到了 ${brief(to.h)}。`,
  task: (puzzle) =>
    `${puzzle}：用 JavaScript 写出你的 h，看看它会不会高估、要搜多少结点。代码不会写进链接。`,
  code: "你的函数",
  run: "检验",
  reset: "从教科书的 h 开始",
  checking: (checked) => `正在检验：${grouped(checked)} 个局面`,
  open: "打开这个局面",
  race: (input) => `IDA* 求解 ${input}`,
  yours: "你的 h",
  onLine: (message, line) => `第 ${line} 行：${message}`,
  noFunction: "没有名为 h 的函数",
  endless: "代码一秒之内没有返回，已被停止。是不是有死循环？",
  noWorker: "这个页面不允许启动 Worker，无法运行你的代码",
  starters: {
    tiles: ["cells 和 goal 是逐行排列的滑块。", "0 表示空格。下面是曼哈顿距离。"],
    rotation: ["cells 是逐行排列的 24 个数字。", "下面数的是中心还有几格要换。"],
  },
};
