// All that the two elements need of the page that they are in.

import type { ReactiveController, ReactiveElement } from "lit";
import { DEFINED_EVENT } from "../../api/own/define.ts";
import { nextTask } from "../../api/slices.ts";
import { isOnDark, watchColours } from "../../shared/appearance.ts";
import type { Settings } from "../attributes.ts";
import css from "../styles/index.css";
import { releaseSwallowed } from "./self-closed.ts";

export interface HostNews {
  /** The element has come near the viewport, or has left it. */
  nearby(isNear: boolean): void;
  /** The page's language or colours may have changed. */
  restyled(): void;
  /** Somebody has defined a problem. */
  redefined(): void;
  /** What is not drawn when this returns is not printed. It comes several times for one print. */
  printing(): void;
}

/** A sheet serves only the document that it was made for, and an element may be moved into an iframe. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetOf(view: typeof window): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(view.document, sheet);
  }
  return sheet;
}

let isFirstOnDark: boolean | undefined;

/** Each look lays the page out, so elements that come together share one. Each has its own a frame later. */
function firstLook(element: Element): boolean {
  if (isFirstOnDark === undefined) {
    isFirstOnDark = isOnDark(element);
    void nextTask().then(() => {
      isFirstOnDark = undefined;
    });
  }
  return isFirstOnDark;
}

export class HostPage implements ReactiveController {
  #isOnDark = false;
  readonly #element: ReactiveElement;
  readonly #news: HostNews;
  /** It gives the element a width of its own, and its transition tells when the page's colours change. */
  #probe: HTMLElement | undefined;
  #stops: (() => void)[] = [];

  constructor(element: ReactiveElement, news: HostNews) {
    [this.#element, this.#news] = [element, news];
    element.addController(this);
  }

  isDark(theme: Settings["theme"]): boolean {
    return theme === "auto" ? this.#isOnDark : theme === "dark";
  }

  hostConnected(): void {
    const [element, news] = [this.#element, this.#news];
    const [root, view] = [element.renderRoot as ShadowRoot, element.ownerDocument.defaultView];
    if (!view) return;
    root.adoptedStyleSheets = [sheetOf(view)];
    this.#probe ??= Object.assign(document.createElement("div"), { className: "probe" });
    root.prepend(this.#probe);
    releaseSwallowed(element);

    const restyle = (): void => {
      this.#isOnDark = isOnDark(element);
      news.restyled();
    };
    const look = (): unknown => this.#isOnDark !== isOnDark(element) && restyle();
    const print = (): void => {
      restyle();
      news.printing();
    };
    const nearby = new view.IntersectionObserver(
      (entries) => {
        // Nothing has a transition while it is not displayed.
        look();
        news.nearby(entries.at(-1)?.isIntersecting ?? false);
      },
      { rootMargin: "200px" },
    );
    nearby.observe(element);
    // These may change the language, or custom properties, in a page that stays as dark as it was.
    const attributes = new MutationObserver(restyle);
    attributes.observe(view.document.documentElement, {
      attributeFilter: ["lang", "class", "data-theme"],
    });
    const listening = new AbortController();
    const listen = (target: EventTarget, type: string, listener: EventListener): void =>
      target.addEventListener(type, listener, { signal: listening.signal });
    listen(this.#probe, "transitionend", restyle);
    listen(view, "beforeprint", print);
    // As it is laid out for the paper, and again for the screen.
    listen(view.matchMedia("print"), "change", print);
    listen(window, DEFINED_EVENT, news.redefined);
    this.#stops = [
      () => nearby.disconnect(),
      () => attributes.disconnect(),
      () => listening.abort(),
      watchColours(view.document, look),
    ];
    this.#isOnDark = firstLook(element);
    news.restyled();
    news.redefined();
  }

  hostDisconnected(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}
