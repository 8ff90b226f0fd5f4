// The licence notices that a built file must carry, read from the packages that went into it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure, root, spawn } from "./shell.mjs";
import { featuresOf } from "./wasm.mjs";

/** Where a package offers a choice, the shortest is taken. */
const LICENCE_FILES = [/^licen[sc]e.mit/i, /^licen[sc]e.boost/i, /^licen[sc]e(\.\w+)?$/i];
const COPYRIGHT = /^(Copyright|\(c\)|©).*/gm;

function licenceOf(name, folder) {
  const files = readdirSync(folder);
  const file = LICENCE_FILES.flatMap((pattern) => files.filter((it) => pattern.test(it)))[0];
  if (!file) throw new Failure(`${name} is bundled, but has no licence file in ${folder}`);
  const text = readFileSync(join(folder, file), "utf8");
  const terms = text.replace(COPYRIGHT, "").replace(/^\s*.{0,30}Licen[sc]e.{0,10}$/m, "");
  const copyright = text.match(COPYRIGHT)?.map((line) => line.trim());
  return { name, copyright: copyright?.join(" "), terms: terms.trim().replace(/\s+/g, " ") };
}

function cargo(args) {
  const { status, stdout, stderr } = spawn("cargo", args, { encoding: "utf8", maxBuffer: 1 << 26 });
  if (status !== 0) throw new Failure(`\`cargo ${args[0]}\` failed: ${stderr}`);
  return stdout;
}

function cratesOf(core) {
  const flags = ["--locked", "--no-default-features", `--features=${featuresOf(core)}`];
  const target = "wasm32-unknown-unknown";
  const linked = cargo([
    ...["tree", ...flags, `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none"],
    // They serve only wasm-bindgen's macro, and conversions of tsify's that are never called.
    ...["--prune=wasm-bindgen-shared", "--prune=gloo-utils"],
  ]);
  const metadata = ["metadata", ...flags, `--filter-platform=${target}`, "--format-version=1"];
  const crates = JSON.parse(cargo(metadata)).packages.filter(
    ({ name, version, source }) => source && linked.includes(`\n${name} v${version}`),
  );
  const standard = {
    ...licenceOf("Rust's standard library", root),
    copyright: "Copyright (c) The Rust Project Contributors",
  };
  return [standard, ...crates.map((it) => licenceOf(it.name, dirname(it.manifest_path)))];
}

/** `inputs` are esbuild's for one output file. */
export function noticesOf(inputs) {
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput);
  const folders = new Set(
    files.flatMap((it) => it.match(/^.*node_modules\/(@.*?\/)?[^/]+/g) ?? []),
  );
  const wasm = files.find((file) => file.endsWith("_bg.wasm"));
  const licences = [
    licenceOf("ida-star", root),
    ...(wasm ? cratesOf(basename(dirname(wasm))) : []),
    ...[...folders].map((it) => licenceOf(it.split("node_modules/").at(-1), join(root, it))),
  ];
  const sections = [...new Set(licences.map(({ terms }) => terms))].map((terms) => {
    const holders = licences.filter((it) => it.terms === terms);
    const lines = holders.map(({ name, copyright }) =>
      copyright ? `${name}: ${copyright}` : name,
    );
    return [...lines, terms].join("\n");
  });
  return `/*! ida-star is under MIT or Apache-2.0, as you choose. The notices of all that is in this file:\n\n${sections.join("\n\n")}\n*/\n`;
}
