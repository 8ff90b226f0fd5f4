import { render } from "lit";
import { find, findAll } from "./find.ts";

/** Draws `panels` as `widget` would, with the timeline's picture in place of its canvas. */
export async function photograph(
  widget: HTMLElement,
  panels: unknown,
  css: string,
  timeline: HTMLCanvasElement | undefined,
  scale: number,
): Promise<HTMLCanvasElement> {
  const { offsetWidth: width, offsetHeight: height, shadowRoot } = widget;
  const [frame, style] = [document.createElement("div"), getComputedStyle(widget)];
  const { colorScheme, backgroundColor, padding } = style;
  Object.assign(frame.style, { colorScheme, backgroundColor, padding, height: `${height}px` });
  // A picture inherits nothing from the page.
  const sentence = shadowRoot?.querySelector(".sentence");
  for (const [name] of css.matchAll(/--ida-[\w-]+|--fit/g))
    frame.style.setProperty(name, getComputedStyle(sentence ?? widget).getPropertyValue(name));

  render(panels, frame);
  for (const canvas of frame.querySelectorAll<HTMLCanvasElement>(".drawn canvas")) {
    const copy = Object.assign(new Image(), { src: canvas.toDataURL() });
    copy.style.cssText = canvas.style.cssText;
    canvas.replaceWith(copy);
  }
  const bars = Object.assign(new Image(), { src: timeline?.toDataURL() ?? "" });
  bars.style.cssText = "display:block;width:100%;height:100%";
  find(frame, "canvas")?.replaceWith(bars);
  for (const control of findAll(frame, ".link, .status, .menu, .code .pill")) control.remove();
  for (const field of frame.querySelectorAll("input")) field.defaultValue = field.value;
  frame.append(Object.assign(document.createElement("style"), { textContent: css }));

  const markup = new XMLSerializer().serializeToString(frame);
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`)}`;
  await picture.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas
    .getContext("2d", { willReadFrequently: true })
    ?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
