// A search over an open list as a student would do it on paper, on a recorded graph.

const exact = (n) => Number(n.toFixed(2));
const byName = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** For each step: the node taken, whether it was tied, what became of its children, and the lists. */
export function plainLists({ input, h = "", start, goal, algorithm, reopen = "true" }) {
  const edges = input.split("; ").flatMap((edge) => {
    const [from, way, to, cost] = edge.split(" ");
    return [[from, to, +cost], ...(way === "-" ? [[to, from, +cost]] : [])];
  });
  const estimates = Object.fromEntries(h.split("; ").map((entry) => entry.split(" ")));
  const node = (name, g, above) => {
    const h = Number(estimates[name] ?? 0);
    const [f, path] = [exact(g + h), [...(above?.path ?? []), name]];
    return {
      name,
      g,
      h,
      f,
      path,
      parent: above?.name,
      key: { astar: f, ucs: g, greedy: h }[algorithm],
    };
  };
  let [open, closed] = [[node(start, 0)], []];
  const steps = [];
  while (open.length && !steps.at(-1)?.isGoal) {
    const taken = open.shift();
    const isTied = taken.key !== undefined && taken.key === open[0]?.key;
    const isGoal = goal.split(" ").includes(taken.name);
    closed = [...closed, taken];
    const exits = edges.filter(([from]) => from === taken.name && !isGoal);
    const met = exits
      .sort((a, b) => byName(a[1], b[1]))
      .map(([, name, cost]) => {
        const child = node(name, exact(taken.g + cost), taken);
        const was = [...open, ...closed].find((known) => known.name === name);
        const wasClosed = closed.includes(was);
        const isCheaper = ["astar", "ucs"].includes(algorithm) && child.g < was?.g;
        const isOpened =
          !was ||
          (algorithm === "dfs" ? !wasClosed : isCheaper && (!wasClosed || reopen === "true"));
        return { child, was, wasClosed, isCheaper, isOpened };
      });
    const opened = met.filter(({ isOpened }) => isOpened).map(({ child }) => child);
    const stays = ({ name }) => opened.every((child) => child.name !== name);
    closed = closed.filter(stays);
    open =
      algorithm === "dfs" ? [...opened, ...open.filter(stays)] : [...open.filter(stays), ...opened];
    if (taken.key !== undefined) open.sort((a, b) => a.key - b.key || byName(a.name, b.name));
    steps.push({ taken, isTied, isGoal, met, open: [...open], closed });
  }
  return steps;
}
