// An iframe cannot grow, so where its panels have shrunk all that they may, the type does.

const USUAL_PX = 15;
const SMALLEST_PX = 8.5;

function fit(): void {
  for (let px = USUAL_PX; px >= SMALLEST_PX; px -= 0.5) {
    document.body.style.setProperty("--ida-font-size", `${px}px`);
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
}

/** Compare's table grows as its rows come in. */
const sizes = new ResizeObserver(() => requestAnimationFrame(fit));

/** `embedded` is absent on the whole page. */
export function fitToFrame(embedded: Element | undefined): void {
  sizes.disconnect();
  document.body.style.removeProperty("--ida-font-size");
  if (!embedded) return;
  fit();
  for (const each of [embedded, document.body]) sizes.observe(each);
}
