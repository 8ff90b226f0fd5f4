// What pointers and wheels do on the timeline and the controls.

import { TREMBLE } from "../../puzzles/drawing.ts";
import { rowShare } from "../brushes.ts";
import type { SearchView, View } from "../model/view.ts";

interface Grip {
  /** Where each pressed pointer is. */
  places: Map<number, number>;
  /** Where the press began, in pixels, and what it has become. */
  from: [x: number, y: number];
  gesture: "click" | "drag" | "pinch" | "scroll";
}

/** By this many pixels, a browser has decided whether a finger scrolls the page. */
const FINGER_SLOP = 16;

const grips = new WeakMap<Element, Grip>();

/** From 0 to 1, across and down. */
function spotOf(event: MouseEvent): [number, number] {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return [Math.max(0, Math.min((event.clientX - left) / width, 1)), (event.clientY - top) / height];
}

/** A plain wheel is the page's, unless the page has nowhere to scroll. */
export function onWheel({ commands, scale, settings }: SearchView, event: WheelEvent): void {
  const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const pageScrolls =
    event.view !== top ||
    document.documentElement.scrollHeight > innerHeight + 1 ||
    !settings.editable;
  if (sideways ? scale.width === 1 : pageScrolls && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const delta = Math.max(-60, Math.min(event.deltaY * (event.deltaMode ? 30 : 1), 60));
  if (sideways) commands.pan(event.deltaX / 1000);
  else commands.zoom(Math.exp(-delta / 100), spotOf(event)[0]);
}

function gestureSince([x, y]: Grip["from"], event: PointerEvent): Grip["gesture"] {
  const [across, down] = [Math.abs(event.clientX - x), Math.abs(event.clientY - y)];
  if (event.pointerType === "mouse") return across > TREMBLE ? "drag" : "click";
  if (Math.max(across, down) <= FINGER_SLOP) return "click";
  return across > down ? "drag" : "scroll";
}

export function onPointer({ commands, survey }: SearchView, event: PointerEvent): void {
  const [track, { type, pointerId, clientX, clientY }] = [
    event.currentTarget as HTMLElement,
    event,
  ];
  const grip = grips.get(track) ?? { places: new Map(), from: [0, 0], gesture: "click" };
  grips.set(track, grip);
  const [place, down] = spotOf(event);
  const depth = Math.floor(down / rowShare(track, survey.longestPath));
  const before = grip.places.get(pointerId);
  const other = [...grip.places].find(([id]) => id !== pointerId)?.[1];
  if (type === "pointerdown" && event.button === 0) {
    track.setPointerCapture(pointerId);
    grip.places.set(pointerId, place);
    Object.assign(grip, {
      from: [clientX, clientY],
      gesture: other === undefined ? "click" : "pinch",
    });
    // A finger has not hovered, nor has a mouse since its last click.
    commands.point(place, depth);
  } else if (before === undefined) {
    if (type === "pointermove") commands.point(place, depth);
  } else if (type !== "pointermove") {
    grip.places.delete(pointerId);
    if (type === "pointerup" && grip.gesture === "click") commands.goToBar(place);
  } else {
    grip.places.set(pointerId, place);
    if (grip.gesture === "click") grip.gesture = gestureSince(grip.from, event);
    if (other !== undefined)
      commands.zoom(Math.abs((place - other) / (before - other || 1)) || 1, other);
    else if (grip.gesture === "drag") commands.scrub(place);
  }
}

/** A finger that drags something in the widget is no swipe: a slide deck must not turn. */
export function keepDrag(event: Event): void {
  const target = event.composedPath()[0] as Element;
  const isDraggable = target.closest(".track, .speed, [role=button]");
  if (isDraggable && (event as PointerEvent).pointerType !== "mouse") event.stopPropagation();
}

const speedsAtPress = new WeakMap<EventTarget, number>();

/** The speed's slider jumps to a finger before the browser knows that the finger is scrolling. */
export function onSliderPointer(
  { commands, settings }: View,
  { type, target }: PointerEvent,
): void {
  const slider = target as EventTarget;
  if (type === "pointerdown") speedsAtPress.set(slider, settings.speed);
  else commands.setSpeed(speedsAtPress.get(slider));
}
