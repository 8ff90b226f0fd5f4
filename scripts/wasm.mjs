// Builds the Rust core as wasm-pack.toml says.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { output, root, run } from "./shell.mjs";

const config = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));

/** Panic messages name source files, and must not carry this machine's folders along. */
const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const hidePaths = () =>
  readdirSync(registry)
    .map((index) => `--remap-path-prefix=${join(registry, index)}=`)
    .join("\x1f");

export const wasmFolder = (build) => join(root, config.builds[build]["out-dir"]);

/** wasm-opt takes many seconds, so it is spared when nothing has changed. */
function fingerprint() {
  const sources = readdirSync(join(root, config.crate, "src"), { recursive: true })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => join(config.crate, "src", file));
  const settings = ["Cargo.toml", "Cargo.lock", "wasm-pack.toml", join(config.crate, "Cargo.toml")];
  const hash = createHash("sha256").update(output("rustc", ["--version"]));
  for (const file of [...settings, ...sources.sort()]) hash.update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/** Makes the functions whose names match do nothing but trap, so that wasm-opt drops what they used. */
async function trap(file, pattern) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const each = module.getFunctionByIndex(i);
    const { name, body } = binaryen.getFunctionInfo(each);
    if (body && pattern.test(name)) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(file, module.emitBinary());
}

export async function buildWasm() {
  const current = fingerprint();
  for (const [build, own] of Object.entries(config.builds)) {
    const { features, "opt-level": optLevel } = own;
    const stamp = join(wasmFolder(build), "fingerprint");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) continue;
    run("cargo", ["fetch", "--locked", "--quiet"]);
    run(
      "wasm-pack",
      [
        ...["--log-level", "warn", "build", config.crate, `--${config.profile}`, "--no-pack"],
        ...["--target", config.target, "--out-dir", wasmFolder(build), "--out-name", "core"],
        ...["--", "--no-default-features", `--features=${features.join(",")}`],
      ],
      { CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel, CARGO_ENCODED_RUSTFLAGS: hidePaths() },
    );
    const file = join(wasmFolder(build), "core_bg.wasm");
    if (own.trap) await trap(file, new RegExp(own.trap.join("|")));
    run("wasm-opt", [file, "-o", file, ...config["wasm-opt"], ...own["wasm-opt"]]);
    writeFileSync(stamp, current);
  }
}
