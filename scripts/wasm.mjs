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

/** wasm-pack runs wasm-opt even when nothing has changed, which takes many seconds. */
function fingerprint() {
  const sources = readdirSync(join(root, config.crate, "src"), { recursive: true })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => join(config.crate, "src", file));
  const settings = ["Cargo.toml", "Cargo.lock", "wasm-pack.toml", join(config.crate, "Cargo.toml")];
  const hash = createHash("sha256").update(output("rustc", ["--version"]));
  for (const file of [...settings, ...sources.sort()]) hash.update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

export function buildWasm() {
  const current = fingerprint();
  for (const [build, { features, "opt-level": optLevel }] of Object.entries(config.builds)) {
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
    writeFileSync(stamp, current);
  }
}
