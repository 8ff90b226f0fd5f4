import { render } from "lit";
import { find, findAll } from "./find.ts";

type Box = [x: number, y: number, width: number, height: number];

/** Lays `frame` out for a moment, with the widget's own styles and none of the page's. */
function whileLaidOut<T>(frame: HTMLElement, widget: HTMLElement, measure: () => T): T {
  const holder = document.createElement("div");
  holder.style.cssText = "all:initial;position:fixed;top:0;left:0";
  widget.ownerDocument.documentElement.append(holder);
  const root = holder.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [...(widget.shadowRoot?.adoptedStyleSheets ?? [])];
  root.append(frame);
  const measured = measure();
  holder.remove();
  return measured;
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

/**
 * Draws `panels` as `widget` would, with the timeline's picture in place of its canvas. WebKit leaves
 * out an image inside an SVG the first time, so canvases go straight onto the result.
 */
export async function photograph(
  widget: HTMLElement,
  panels: unknown,
  css: string,
  timeline: HTMLCanvasElement | undefined,
  scale: number,
): Promise<HTMLCanvasElement> {
  const { offsetWidth: width, offsetHeight: height, shadowRoot } = widget;
  const { backgroundColor, padding } = getComputedStyle(widget);
  const frame = document.createElement("div");
  Object.assign(frame.style, { padding, width: `${width}px`, height: `${height}px` });
  // A picture inherits nothing from the page.
  const inherited = getComputedStyle(shadowRoot?.querySelector(".sentence") ?? widget);
  for (const [name] of css.matchAll(/--ida-[\w-]+|--fit/g))
    frame.style.setProperty(name, inherited.getPropertyValue(name));

  render(panels, frame);
  for (const control of findAll(frame, ".link, .status, .menu, .code .pill")) control.remove();
  for (const field of frame.querySelectorAll("input")) field.defaultValue = field.value;
  const { drawings, bars } = whileLaidOut(frame, widget, () => {
    const drawings = [...frame.querySelectorAll<HTMLCanvasElement>(".drawn canvas")].map(
      (canvas) => [canvas, ...boxOf(canvas)] as const,
    );
    const [track, panel] = [find(frame, ".track"), find(frame, ".console")];
    if (!timeline || !track || !panel) return { drawings };
    // The bars go beneath the playhead, so their panel is left clear here.
    const { backgroundColor: fill, borderTopLeftRadius: radius } = getComputedStyle(panel);
    panel.style.background = "none";
    return { drawings, bars: { timeline, track: boxOf(track), panel: boxOf(panel), fill, radius } };
  });
  frame.append(Object.assign(document.createElement("style"), { textContent: css }));

  const markup = new XMLSerializer().serializeToString(frame);
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`)}`;
  await picture.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.save();
  context.scale(scale, scale);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, height);
  if (bars) {
    context.fillStyle = bars.fill;
    context.roundRect(...bars.panel, Number.parseFloat(bars.radius));
    context.fill();
    context.drawImage(bars.timeline, ...bars.track);
  }
  context.drawImage(picture, 0, 0, width, height);
  for (const drawing of drawings) context.drawImage(...drawing);
  context.restore();
  return canvas;
}
