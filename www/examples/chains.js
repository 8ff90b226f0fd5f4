// Addition chains (POJ 2248). The input is the number to reach.
IdaStar.define("chains", {
  aim: {
    en: "Reach the number in the fewest steps. Each adds two numbers of the chain, or one to itself.",
    zh: "用最少的步数得到目标数。每一步把链中的两个数相加，也可以一个数自加。",
  },
  start(input) {
    const target = Number(input.normalize("NFKC"));
    if (!Number.isInteger(target) || target < 1 || target > 10000)
      throw new Error("The number to reach is a whole one from 1 to 10000");
    return { target, chain: [1] };
  },
  // Each sum once, and the largest first.
  children({ target, chain }) {
    const sums = new Set();
    for (const a of chain)
      for (const b of chain) if (a + b > chain.at(-1) && a + b <= target) sums.add(a + b);
    return [...sums]
      .sort((a, b) => b - a)
      .map((sum) => ({ move: sum, state: { target, chain: [...chain, sum] } }));
  },
  // A step doubles the last number at most.
  h: ({ target, chain }) => Math.ceil(Math.log2(target / chain.at(-1))),
  isGoal: ({ target, chain }) => chain.at(-1) === target,
  key: ({ chain }) => chain.join(),
  draw({ target, chain }) {
    const sum = (n) => {
      const larger = chain.findLast((a) => a < n && chain.includes(n - a));
      return larger ? `${n} = ${larger} + ${n - larger}` : "1";
    };
    return [...chain.map(sum), ...(chain.at(-1) < target ? [`… ${target}`] : [])].join("\n");
  },
});
