export type Language = "en" | "zh";

export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? "zh" : "en");

export const languageAround = (element: Element): Language =>
  languageOf(element.closest("[lang]")?.getAttribute("lang") || navigator.language);

/** Not `toLocaleString`, whose first call costs a tenth of the time to the first frame. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (n: number, noun: string): string =>
  `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

/** 52M in English, 5217万 in Chinese. */
export const compact = (n: number, language: Language): string =>
  n < 10_000
    ? grouped(n)
    : n.toLocaleString(language, {
        notation: n < 1e15 ? "compact" : "scientific",
        maximumSignificantDigits: 3,
      });
