// Bundles TypeScript with everything inside: wasm, styles and text.
import { join } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { noticesOf } from "./notices.mjs";
import { pack } from "./pack.mjs";
import { root } from "./shell.mjs";
import { minifyStyles } from "./styles.mjs";
import { wasmFolder } from "./wasm.mjs";

/** Older than the floor, so that browsers from 2021 on can read enough to say that they are too old. */
const SYNTAX_OF = ["chrome86", "firefox90", "safari15"];

const assets = (core) => ({
  name: "assets",
  setup(build) {
    build.onResolve({ filter: /build\/full\/core\.js$/ }, () => ({
      path: join(wasmFolder(core), "core.js"),
    }));
    build.onResolve({ filter: /^#core\.wasm$/ }, () => ({
      path: join(wasmFolder(core), "core_bg.wasm"),
    }));
    build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await pack(path, core === "widget"),
      loader: "base64",
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyStyles(path),
      loader: "text",
    }));
  },
});

/** `core` names a build in wasm-pack.toml. The rest goes to esbuild. */
export function bundle({ core = "full", plugins = [], ...options }) {
  return esbuild.build({
    absWorkingDir: root,
    bundle: true,
    charset: "utf8",
    loader: { ".cpp": "text" },
    define: { FULL_BUILD: String(core === "full") },
    // Lit's build for Node is the same, but does not touch the document when there is none.
    alias: { "@lit-labs/ssr-dom-shim": "./scripts/no-dom.mjs" },
    platform: "neutral",
    conditions: ["node"],
    mainFields: ["module", "main"],
    target: ["es2022", ...SYNTAX_OF],
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    plugins: [...plugins, assets(core)],
    ...options,
  });
}

/** A module that is in no file. */
export const virtual = (name, contents, loader) => ({
  name,
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${name}$`) }, ({ path }) => ({ path, namespace: name }));
    build.onLoad({ filter: /./, namespace: name }, () => ({ contents, loader }));
  },
});

/** One classic script, as small as it goes. */
export async function bundleClassic(options) {
  const { outputFiles, metafile } = await bundle({
    ...options,
    format: "iife",
    minify: true,
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, unsafe_arrows: true, pure_getters: true },
  });
  return { code, notices: noticesOf(Object.values(metafile.outputs)[0].inputs) };
}
