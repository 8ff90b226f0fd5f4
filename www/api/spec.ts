import { FLAG_NAMES, OPTION_NAMES, type Puzzles } from "../../build/catalog.ts";
import { CoreRun } from "../../build/full/core.js";
import { loadCore } from "./core.ts";
import { callCore, fail } from "./error.ts";
import { inSlices } from "./slices.ts";

export { OPTION_NAMES, type Puzzles };

const LONGEST_TEXT = 50_000;

export type PuzzleName = keyof Puzzles;

export type Spec<Name extends PuzzleName = PuzzleName> = {
  [Each in Name]: { puzzle: Each; input: string | readonly number[] } & Puzzles[Each]["options"];
}[Name];

/** A spec as attributes, flags and links give it. The core checks it like any other. */
export type TextSpec = { puzzle: string; input: string; [option: string]: string | undefined };

/** An option's name as an attribute, a flag or a part of a link. */
export const dashed = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Gathers a spec's options from wherever they are kept under their dashed names. */
export function readOptions(get: (name: string) => string | undefined): Record<string, string> {
  const entries = OPTION_NAMES.map((name) => {
    const value = get(dashed(name))?.trim();
    return [name, value === "" && FLAG_NAMES.includes(name) ? "true" : value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** The options of the search by name, with every default filled in. Of two heuristics it uses the weaker. */
export function valuesOf(core: CoreRun): Record<string, string> {
  const [weaker] = core.capabilities().versus ?? [];
  const values = Object.fromEntries(core.options().map(({ name, value }) => [name, value]));
  return { ...values, ...(weaker && { heuristic: weaker }) };
}

export function checkLength(field: string, length: number): void {
  if (length > LONGEST_TEXT) fail("inputTooLong", field, LONGEST_TEXT);
}

export function asText(field: string, value: unknown): string {
  const text = String(value instanceof Set ? [...value] : (value ?? ""));
  checkLength(field, text.length);
  return text;
}

/** Has the core read a spec. The core must have been loaded, and the result must be freed. */
export function readSpec(spec: Spec | TextSpec): CoreRun {
  const { puzzle, input, ...options } = spec ?? {};
  const flat = Object.entries(options).flatMap(([name, value]) => [
    name,
    asText(name, value).trim(),
  ]);
  return callCore(() => new CoreRun(asText("puzzle", puzzle), asText("input", input), flat));
}

async function readInTurn(spec: Spec | TextSpec): Promise<CoreRun> {
  await loadCore();
  return inSlices(() => readSpec(spec));
}

/** Reads a spec, lends it to `work`, and frees it. */
export async function withSpec<T>(
  spec: Spec | TextSpec,
  work: (core: CoreRun) => T | Promise<T>,
): Promise<T> {
  const core = await readInTurn(spec);
  try {
    return await work(core);
  } finally {
    core.free();
  }
}

/** Reads a spec, and builds the tables that its heuristic needs. The result must be freed. */
export async function prepareSpec(spec: Spec | TextSpec, signal?: AbortSignal): Promise<CoreRun> {
  const core = await readInTurn(spec);
  try {
    await inSlices((ms) => core.prepare(ms), { signal });
    return core;
  } catch (error) {
    core.free();
    throw error;
  }
}
