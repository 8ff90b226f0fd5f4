// The page in an iframe, which cannot grow, and stands on somebody's post.

import { isOnDark, watchColours } from "../shared/appearance.ts";

const USUAL_PX = 15;
/** A table is for reading, and it may open a search beneath it. */
const SMALLEST_PX = { widget: 8.5, table: 12 };

let embedded: Element | undefined;

/** Where the panels have shrunk all that they may, the type does. If that is no help, the frame scrolls. */
function fit(): void {
  const { style } = document.body;
  const smallest = SMALLEST_PX[embedded?.localName === "ida-star" ? "widget" : "table"];
  for (let px = USUAL_PX; embedded && px >= smallest; px -= 0.5) {
    style.setProperty("--ida-font-size", `${px}px`);
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
  style.removeProperty("--ida-font-size");
}

/** Compare's table grows as its rows come in. */
const sizes = new ResizeObserver(() => requestAnimationFrame(fit));

/** `element` is absent on the whole page. */
export function fitToFrame(element: Element | undefined): void {
  embedded = element;
  fit();
  sizes.disconnect();
  if (element) for (const each of [element, document.body]) sizes.observe(each);
}

/** Only a frame from the post's own site can see the post. */
export const themeOfPost = (): string =>
  window.frameElement ? (isOnDark(window.frameElement) ? "dark" : "light") : "auto";

export function followPost(recolour: () => void): void {
  if (window.frameElement) watchColours(window.frameElement.ownerDocument, recolour);
}
