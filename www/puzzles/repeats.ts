/** The names of the option `repeats` and its choices. */
export const REPEATS = {
  en: {
    repeats: "Children to skip",
    path: "those on the path",
    allow: "none",
    visited: "all expanded in this round",
  },
  zh: {
    repeats: "跳过哪些子结点",
    path: "当前路径上的",
    allow: "不跳过",
    visited: "本轮扩展过的",
  },
};
