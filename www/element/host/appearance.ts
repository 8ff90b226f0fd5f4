// How the page around an element looks, and whether it shows the element at all.

/** The element's style and its ancestors', through shadow roots. */
function* stylesAround(start: Element): Generator<CSSStyleDeclaration> {
  for (let at: Element | undefined = start; at; ) {
    yield getComputedStyle(at);
    at = at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
}

/** From 0 to 1, or undefined if it is mostly transparent. A computed colour keeps its own space. */
function lightnessOf(colour: string): number | undefined {
  const numbers = colour
    .replace(/none/g, "0")
    .match(/ -?[\d.]+|\([\d.]+/g)
    ?.map((it) => Number(it.slice(1)));
  const [first = 0, second = 0, third = 0, alpha = 1] = numbers ?? [];
  if (alpha < 0.5) return undefined;
  if (/^(ok)?l/.test(colour)) return colour[0] === "o" ? first : first / 100;
  return (0.3 * first + 0.6 * second + 0.1 * third) / (colour[0] === "r" ? 255 : 1);
}

/** Sites name their dark switches as they please, so only the colours tell. */
export function isOnDark(element: Element): boolean {
  const text = lightnessOf(getComputedStyle(element).color) ?? 0;
  for (const { backgroundColor } of stylesAround(element)) {
    const ground = lightnessOf(backgroundColor);
    if (ground === undefined) continue;
    // Text that would not show on it stands on something else, such as a slide's own background.
    if (text === 0 || Math.abs(text - ground) > 0.25) return ground < 0.5;
    break;
  }
  return text > 0.5;
}

/** A slide that has faded out is still in the viewport. */
export const isVeiled = (element: Element): boolean =>
  getComputedStyle(element).visibility !== "visible" ||
  [...stylesAround(element)].some(({ opacity }) => opacity === "0");
