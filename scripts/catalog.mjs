// Writes build/catalog.ts from the options that the puzzles declare in Rust.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";
import { loadWasm } from "./wasm.mjs";

const TYPES = {
  flag: "boolean | string",
  number: "number | string",
  numbers: "readonly number[] | string",
  text: "string",
};

const typeOf = ({ kind }) => TYPES[kind] ?? kind.choice.map((name) => `"${name}"`).join(" | ");

const helpOf = ({ kind, help, default: usual }) =>
  `${help}${kind.choice ? ` (${kind.choice.join(", ")})` : ""}${usual && `; ${usual} by default`}`;

/** One order that agrees with each puzzle's own. */
function mergeNames(puzzles) {
  const names = [];
  for (const { options } of puzzles) {
    let place = names.length;
    for (const { name } of options.toReversed()) {
      if (names.includes(name)) place = names.indexOf(name);
      else names.splice(place, 0, name);
    }
  }
  return names;
}

export async function writeCatalog() {
  const core = await loadWasm("full");
  const all = core.catalog().map(([name, state, options]) => ({ name, state, options }));
  const [puzzles, defined] = [all.slice(0, -1), all.at(-1)];
  const fieldsOf = ({ options }) =>
    options.map((each) => `/** ${helpOf(each)} */\n${each.name}?: ${typeOf(each)};`).join("\n");
  const types = puzzles.map(
    (each) => `${each.name}: { state: core.${each.state}; options: {\n${fieldsOf(each)}\n} };`,
  );
  const help = [...puzzles, { ...defined, name: "a problem of your own" }].map(
    ({ name, options }) => [name, options.map((each) => [each.name, helpOf(each)])],
  );
  const flags = puzzles.flatMap(({ options }) => options.filter(({ kind }) => kind === "flag"));
  const source = `import type * as core from "./full/core.js";
/** For each puzzle, the options of its spec and the type of its states. */
export interface Puzzles {\n${types.join("\n")}\n}
/** The options of a problem that somebody has defined. */
export interface DefinedOptions {\n${fieldsOf(defined)}\n}
export const PUZZLE_NAMES: string[] = ${JSON.stringify(puzzles.map(({ name }) => name))};
/** Every puzzle's options, in the order that links and snippets write them. */
export const OPTION_NAMES = ${JSON.stringify(mergeNames(puzzles))} as const;
/** Those that mean true when they are named with no value. */
export const FLAG_NAMES: string[] = ${JSON.stringify([...new Set(flags.map(({ name }) => name))])};
/** The most that a search over an open list holds. */
export const MOST_STATES = ${core.mostStates()};
export const OPTION_HELP: [puzzle: string, [option: string, help: string][]][] = ${JSON.stringify(help)};
`;
  writeFileSync(join(root, "build", "catalog.ts"), source);
}
