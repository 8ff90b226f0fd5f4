// The attributes of <ida-star>. They are a stored format: see docs/embedding.md.

import { fail } from "../api/error.ts";
import { dashed, OPTION_NAMES, readOptions, type TextSpec } from "../api/spec.ts";
import { type Language, languageOf } from "../messages/language.ts";
import { exampleOf } from "../puzzles/index.ts";

export const SPEC_NAMES = ["puzzle", "input", ...OPTION_NAMES];
export const TEXT_NAMES = [...SPEC_NAMES, "range", "speed", "theme", "panels"];
export const FLAG_NAMES = ["autoplay", "loop", "editable", "predict"];
export const ATTRIBUTES = [...TEXT_NAMES, ...FLAG_NAMES, "step", "lang"].map(dashed);

export const PANELS = [
  "toolbar",
  "puzzle",
  "gauge",
  "path",
  "code",
  "sentence",
  "timeline",
  "controls",
] as const;
export type Panel = (typeof PANELS)[number];

export interface Settings {
  /** The step that the attribute names, which the reader may have left since. */
  step: number;
  panels: Panel[];
  /** The first and last steps that may be shown. */
  range: [number, number];
  /** Steps a second. */
  speed: number;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
  predict: boolean;
}

export const DEFAULTS: Settings = {
  step: 0,
  panels: PANELS.filter((panel) => panel !== "code"),
  range: [0, Number.POSITIVE_INFINITY],
  speed: 1,
  autoplay: false,
  loop: false,
  editable: false,
  predict: false,
};

/** As people type it: 70,000,000 and ７０ too. */
export function parseStep(text: string): number {
  const digits = text
    .normalize("NFKC")
    .trim()
    .replace(/[,_ ](?=\d{3}\b)/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : fail("badStep", "step", text);
}

export function parseRange(text: string): [number, number] {
  const [first = "", last, extra] = text.split(/[-–－~～]|\.\./);
  if (last === undefined || extra !== undefined) fail("badRange", "range", text);
  const range: [number, number] = [
    parseStep(first),
    last.trim() ? parseStep(last) : DEFAULTS.range[1],
  ];
  return range[0] <= range[1] ? range : fail("badRange", "range", text);
}

function parseSpeed(text: string): number {
  const speed = text === "max" ? Number.POSITIVE_INFINITY : Number(text);
  return speed > 0 ? speed : fail("notPositive", "speed", "speed", text);
}

const oneOf = <T extends string>(name: string, value: string, choices: readonly T[]): T =>
  choices.find((choice) => choice === value) ??
  fail("badChoice", name, name, value, choices.join(", "));

const text = (element: Element, name: string): string | undefined =>
  element.getAttribute(name)?.trim() || undefined;

/** Frameworks write a flag that is off as "false". */
export const readFlag = (element: Element, name: string): boolean =>
  (element.getAttribute(name) ?? "false") !== "false";

export function readSpec(element: Element): TextSpec {
  const puzzle = text(element, "puzzle") ?? "rotation";
  const input = text(element, "input") ?? exampleOf(puzzle).input;
  return { puzzle, input, ...readOptions((name) => text(element, name)) };
}

/** A bad attribute leaves the others in force, so that the widget keeps its shape around the message. */
export function readSettings(element: Element): [Settings, Error | undefined] {
  let firstError: Error | undefined;
  const read = <T>(name: string, parse: (text: string) => T, fallback: T): T => {
    const value = text(element, name);
    try {
      return value === undefined ? fallback : parse(value);
    } catch (error) {
      firstError ??= error as Error;
      return fallback;
    }
  };
  const parsePanels = (list: string): Panel[] =>
    list.split(/[\s,]+/).map((name) => oneOf("panels", name, PANELS));
  read("theme", (theme) => oneOf("theme", theme, ["auto", "light", "dark"]), "auto");
  const settings = {
    step: read("step", parseStep, DEFAULTS.step),
    panels: read("panels", parsePanels, DEFAULTS.panels),
    range: read("range", parseRange, DEFAULTS.range),
    speed: read("speed", parseSpeed, DEFAULTS.speed),
    autoplay: readFlag(element, "autoplay"),
    loop: readFlag(element, "loop"),
    editable: readFlag(element, "editable"),
    predict: readFlag(element, "predict"),
  };
  return [settings, firstError];
}

export const readLanguage = (element: Element): Language =>
  languageOf(element.closest("[lang]")?.getAttribute("lang") || navigator.language);
