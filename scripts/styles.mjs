// Bundles a style sheet, and lowers it for the oldest browsers.
import { readFileSync } from "node:fs";
import { bundleAsync } from "lightningcss";
import { FLOOR, refuseNewerStyles } from "./floor.mjs";
import { Failure } from "./shell.mjs";

const targets = Object.fromEntries(
  Object.entries(FLOOR).map(([browser, version]) => {
    const [major, minor = 0] = String(version).split(".");
    return [browser, (major << 16) | (minor << 8)];
  }),
);

/** A mix of variables cannot be lowered, so a browser without `color-mix()` gets that of their defaults. */
function withPlainTints(theme) {
  const defaultOf = (_, name) => theme.match(`${name}: var\\(.*?, (.*)\\);`)[1];
  const tints = theme.match(/--[\w-]+: color-mix\(.*/g).join("");
  const plain = tints.replace(/var\((.*?)\)/g, defaultOf);
  return `${theme} @supports not (color: color-mix(in srgb, red, red)) { .root { ${plain} } }`;
}

function read(file) {
  const css = readFileSync(file, "utf8");
  if (file.endsWith("theme.css")) return withPlainTints(css);
  if (css.includes("color-mix(")) throw new Failure(`${file}: color-mix() belongs in theme.css`);
  return css;
}

export async function minifyStyles(filename) {
  const { code } = await bundleAsync({ filename, targets, minify: true, resolver: { read } });
  refuseNewerStyles(code.toString());
  return code.toString();
}
