// Compiles the scenes of www/lesson. docs/teaching.md describes their format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { Failure, root } from "./shell.mjs";

const LANGUAGES = ["en", "zh"];

const grouped = (n) => n.toLocaleString("en");
const earlier = ({ rounds }) => rounds.at(-1).start;

/** What {{name}} may quote, from the survey of a finished search. */
const FIGURES = {
  nodes: ({ nodes }) => grouped(nodes),
  expanded: ({ expanded }) => grouped(expanded),
  rounds: ({ rounds }) => grouped(rounds.length),
  bounds: ({ rounds }) => rounds.map(({ bound }) => bound).join(" → "),
  counts: ({ rounds }) => rounds.map(({ nodes }) => grouped(nodes)).join(" → "),
  restarts: (survey) => `${Math.round((100 * earlier(survey)) / survey.nodes)}%`,
  memory: ({ longestPath }) => longestPath,
  length: ({ answer }) => answer.path.length,
  moves: ({ answer }) => answer.path.join("\u00a0"),
  sum: ({ answer }) => answer.path.map((x) => `1/${x}`).join("\u00a0+\u00a0"),
  cost: ({ answer }) => answer.cost,
  goals: ({ goals }) => goals,
};

async function quote(figure, placeholder) {
  // These are built by now, though they were not when this file loaded.
  const { search } = await import("../dist/index.js");
  const { readSettings } = await import("../build/element/attributes.js");
  const [name, changes] = placeholder.split("?");
  if (!FIGURES[name]) throw new Failure(`the lesson quotes {{${placeholder}}}, which is no figure`);
  const own = [...figure.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
  const { spec } = readSettings(Object.fromEntries([...own, ...new URLSearchParams(changes)]));
  const run = await search(spec);
  await run.rounds();
  const survey = run.survey();
  run.free();
  return FIGURES[name](survey);
}

export async function compileScene(file, source) {
  const [mark = "", way] = source.match(/^<!-- way: (course|contest) -->/m) ?? [];
  const [figure, ...parts] = source.replace(mark, "").split(/^<!-- (\w+) -->\s*$/m);
  const text = {};
  for (const language of LANGUAGES) {
    let [, title, body] = parts[parts.indexOf(language) + 1]?.match(/^\s*# ([^\n]*)(.*)/s) ?? [];
    if (!parts.includes(language) || !title)
      throw new Failure(`${file} needs <!-- ${language} --> and then a # title`);
    for (const [whole, placeholder] of body.matchAll(/{{(.*?)}}/g)) {
      body = body.replace(whole, await quote(figure, placeholder));
    }
    text[language] = { title: title.replaceAll("\\", ""), html: marked.parse(body) };
  }
  return { name: file.replace(/^\d+-|\.md$/g, ""), way, figure: figure.trim(), text };
}

export function compileLesson() {
  const folder = join(root, "www", "lesson");
  const files = readdirSync(folder).filter((file) => file.endsWith(".md"));
  return Promise.all(
    files.sort().map((file) => compileScene(file, readFileSync(join(folder, file), "utf8"))),
  );
}
