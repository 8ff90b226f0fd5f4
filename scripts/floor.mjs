// The oldest browsers that must work. The build refuses the names that MDN's data says one lacks.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Failure, output, root, spawn } from "./shell.mjs";

/** The last browsers of Windows 7, and the first Safari with constructed style sheets. */
export const FLOOR = { chrome: 109, firefox: 115, safari: 16.4 };
const FLOOR_NAMES = "Chrome 109, Firefox 115 or Safari 16.4";

/** Styles that a browser may drop with no harm, or that scripts/styles.mjs gives a prefix or a stand-in. */
const OPTIONAL_STYLES = ["color-mix", "forced-color-adjust", "print-color-adjust"];

const DECLARATION = /[{;]([a-z-]+):([^{}]*?)(?=[;}])/g;

const compatibility = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isTooNew(feature) {
  const isIn = (browser, { version_added: added, flags }) =>
    added && !flags && Number(String(added).replace("≤", "")) <= FLOOR[browser];
  const support = feature?.__compat?.support;
  return Object.keys(FLOOR).some(
    (browser) => support && ![support[browser]].flat().some((each) => isIn(browser, each)),
  );
}

/** `css` must be minified. */
export function refuseNewerStyles(css) {
  const { properties, selectors, types, "at-rules": rules } = compatibility.css;
  const kinds = [
    [DECLARATION, properties],
    [/:([a-z-]+)(?=[^{};]*{)/g, selectors],
    [/[: ,(]([a-z-]+)\((?=[^{}]*})/g, { ...types.color, ...types }],
    [/@([a-z-]+)/g, rules],
    [/(?<=@media[^{]*)\(([a-z-]+)/g, rules.media],
  ];
  const named = kinds.flatMap(([pattern, features]) =>
    [...css.matchAll(pattern)].map(([, name]) => [name, features[name]]),
  );
  const keywords = [...css.matchAll(DECLARATION)].flatMap(([, name, value]) =>
    value.split(/[ ,/]/).map((word) => [`${name}: ${word}`, properties[name]?.[word]]),
  );
  const newer = [...named, ...keywords]
    .filter(([name, feature]) => isTooNew(feature) && !OPTIONAL_STYLES.includes(name.split(":")[0]))
    .map(([name]) => name);
  if (newer.length) throw new Failure(`${FLOOR_NAMES} lacks this CSS: ${[...new Set(newer)]}`);
}

/** TypeScript's declarations of the platform, less all that is too new. */
function declarationsAtTheFloor(text) {
  const { api, javascript } = compatibility;
  const { builtins } = javascript;
  const featureOf = (name) =>
    api[name] ?? builtins[name] ?? builtins.Intl[name] ?? api.Window[name];
  const memberOf = (owner, member) =>
    (/\d+(Clamped)?Array$/.test(owner)
      ? builtins.TypedArray
      : (builtins[owner] ?? builtins.Intl[owner]))?.[member];
  const documented =
    /Web\/API\/(\w+)\/(\w+)\)\s+\*\/\s+(?:declare \w+ |readonly |function )?\w+\??[(<:][^;]*;/g;
  const ofTheLanguage = /^ *interface (?:Readonly)?(\w+?)(?:Constructor)?\b[^{]*{$.*?^ *}/gms;
  return text
    .replace(/^\/\/\/.*/gm, "")
    .replace(documented, (whole, owner, member) => (isTooNew(api[owner]?.[member]) ? "*/" : whole))
    .replace(ofTheLanguage, (whole, owner) =>
      whole.replace(/^( +(?:readonly )?)(\w+)(?=[(<:])/gm, (line, indent, member) =>
        isTooNew(memberOf(owner, member)) ? `${indent}tooNew_${member}` : line,
      ),
    )
    .replace(/^((?:declare| +) ?(?:var|const) )(\w+)/gm, (whole, start, name) =>
      isTooNew(featureOf(name)) ? `${start}tooNew_${name}` : whole,
    );
}

/** Checks the types of these files, and of all that they import, against the oldest browsers. */
export function refuseNewerApis(files, folder = join(root, "build", "floor")) {
  const libraries = output("tsc", ["--listFilesOnly"]).match(/^.*[\\/]lib\.[\w.]+\.d\.ts/gm);
  const platform = libraries.map((file) => declarationsAtTheFloor(readFileSync(file, "utf8")));
  const ofNode = "declare const setImmediate: ((run: () => void) => void) | undefined;";
  const project = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      ...{ noLib: true, lib: null, types: [], skipLibCheck: true },
      ...{ noEmit: true, emitDeclarationOnly: false, rootDir: root },
    },
    include: [],
    files: ["platform.d.ts", join(root, "www", "assets.d.ts"), ...files],
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "platform.d.ts"), [...platform, ofNode].join("\n"));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const { status, stdout } = spawn("tsc", ["--project", folder, "--pretty", "false"], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Failure(`${FLOOR_NAMES} lacks an API:\n${stdout}`);
}
