// 骑士精神 (Luogu P2324, SCOI 2005). The input is five rows of 1 (black), 0 (white) and * (empty).
{
  const GOAL = "111110111100*110000100000";
  const JUMPS = [-11, -9, -7, -3, 3, 7, 9, 11];
  const isJump = (from, to) => to >= 0 && to < 25 && Math.abs((from % 5) - (to % 5)) <= 2;
  const square = (at) => "abcde"[at % 5] + (5 - Math.floor(at / 5));

  function misplaced({ cells }) {
    let count = 0;
    for (let at = 0; at < 25; at++) if (cells[at] !== "*" && cells[at] !== GOAL[at]) count++;
    return count;
  }

  IdaStar.define("knights", {
    aim: {
      en: "Jump knights into the empty square, until each stands on its own colour.",
      zh: "让骑士跳进空格，直到每个骑士都站在同色的格子上。",
    },
    start(input) {
      const cells = [...input.normalize("NFKC").replace(/[\s/,;]/g, "")];
      if ([...cells].sort().join() !== [...GOAL].sort().join())
        throw new Error("A board has five rows of five: twelve 1s, twelve 0s and one *");
      return { cells, empty: cells.indexOf("*"), before: -1 };
    },
    // A move is named after the square that its knight leaves. The last knight does not jump back.
    *children({ cells, empty, before }) {
      for (const jump of JUMPS) {
        const from = empty + jump;
        if (!isJump(empty, from) || from === before) continue;
        const next = [...cells];
        [next[empty], next[from]] = [cells[from], "*"];
        yield { move: square(from), state: { cells: next, empty: from, before: empty } };
      }
    },
    // A jump puts one knight right at most.
    h: misplaced,
    isGoal: (state) => misplaced(state) === 0,
    key: ({ cells, before }) => `${cells.join("")} ${before}`,
    draw({ cells }) {
      const one = (cell, at) => {
        const [ground, ink] = [
          { 1: "#8d97ab", 0: "#e6e2d6", "*": "#b9d6c2" }[GOAL[at]],
          cell === "1" ? "#111" : "#fff",
        ];
        const ring = cell !== "*" && cell !== GOAL[at] ? "#8b6cf0" : "none";
        return `<g transform="translate(${(at % 5) * 10} ${Math.floor(at / 5) * 10})">
          <rect x=".5" y=".5" width="9" height="9" rx="1" fill="${ground}" stroke="${ring}" stroke-width=".7"/>
          <text x="5" y="5" font-size="7" fill="${ink}" stroke="#111" stroke-width=".15">${cell === "*" ? "" : "♞"}</text></g>`;
      };
      const names = [0, 1, 2, 3, 4].map(
        (i) =>
          `<text x="${i * 10 + 5}" y="52" font-size="2.6">${"abcde"[i]}</text><text x="-2" y="${i * 10 + 5}" font-size="2.6">${5 - i}</text>`,
      );
      const holder = document.createElement("div");
      holder.innerHTML = `<svg viewBox="-4 0 58 54" text-anchor="middle" dominant-baseline="central" fill="currentColor" role="img" aria-label="${cells.join("")}">${cells.map(one).join("")}${names.join("")}</svg>`;
      return holder.firstChild;
    },
  });
}
