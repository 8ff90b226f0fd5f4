// Booksort (POJ 3460). The input is the books 1 to n, in the order in which they stand.
{
  /** The neighbours that do not belong side by side. */
  function errors(books) {
    let count = 0;
    for (let at = 1; at < books.length; at++) if (books[at] !== books[at - 1] + 1) count++;
    return count;
  }

  IdaStar.define("booksort", {
    aim: {
      en: "Sort the books. A move takes out a run of them, and puts it back elsewhere.",
      zh: "把书排好序。每一步抽出连续的一段，插到别的位置。",
    },
    start(input) {
      const books = input
        .normalize("NFKC")
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(Number);
      const isWhole = books.every((_, at) => books.includes(at + 1));
      if (!isWhole || books.length < 1 || books.length > 15)
        throw new Error("A shelf has each of the books 1 to n once, and n is at most 15");
      return books;
    },
    // A run goes after a later book. To move one left is to move another right.
    *children(books) {
      for (let from = 0; from < books.length; from++)
        for (let to = from + 1; to < books.length; to++)
          for (let past = to + 1; past <= books.length; past++) {
            const state = [...books];
            for (let at = from; at < past; at++)
              state[at] = books[from + ((at - from + to - from) % (past - from))];
            const run = to - from > 1 ? `${books[from]}…${books[to - 1]}` : books[from];
            yield { move: `${run} after ${books[past - 1]}`, state };
          }
    },
    // A move cuts the row in three places, so it mends three errors at most.
    h: (books) => Math.ceil(errors(books) / 3),
    isGoal: (books) => errors(books) === 0,
    key: (books) => books.join(),
    draw(books) {
      const one = (book, at) => {
        const height = 22 + (28 * book) / books.length;
        const isError = at > 0 && book !== books[at - 1] + 1;
        return `<rect x="${at * 10 + 1}" y="${50 - height}" width="8" height="${height}" rx="1" fill="#7cc3ee"/>
          <text x="${at * 10 + 5}" y="45" font-size="5" fill="#111">${book}</text>
          <text x="${at * 10}" y="54" font-size="5" fill="#8b6cf0">${isError ? "▲" : ""}</text>`;
      };
      const holder = document.createElement("div");
      holder.innerHTML = `<svg viewBox="0 -2 ${books.length * 10} 60" text-anchor="middle" dominant-baseline="central" fill="currentColor" role="img" aria-label="${books.join(" ")}">${books.map(one).join("")}</svg>`;
      return holder.firstChild;
    },
  });
}
