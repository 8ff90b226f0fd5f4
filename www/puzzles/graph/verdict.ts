// Whether a graph's h is admissible and consistent, and on request the numbers behind that.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Drawing, DrawnNode } from "../../../build/full/core.js";
import type { Language } from "../../messages/language.ts";
import type { Note } from "../look.ts";
import { words } from "./words.ts";

/** The drawing marks them all. */
const MOST_TOLD = 4;

function details({ nodes, edges }: Drawing, language: Language): unknown {
  const say = words[language];
  const flaws = [
    ...nodes.map(
      ({ name, h, distance, overestimates }) =>
        overestimates && say.overestimates(name, h, distance ?? 0),
    ),
    ...edges.map(({ inconsistent, captions }) => {
      const [from, to = ""] = inconsistent?.map((node) => nodes[node]?.name) ?? [];
      return from && say.falls(from, to, captions[1]?.text ?? "");
    }),
  ].filter(Boolean);
  const row = ({ name, h, distance, overestimates }: DrawnNode): unknown =>
    html`<tr><th>${name}</th><td class="estimate">${overestimates ? "✕ " : ""}${h}</td><td>${distance ?? "∞"}</td><td>${distance === null ? say.anyH : distance && `0 ≤ h ≤ ${distance}`}</td></tr>`;
  return html`${flaws.slice(0, MOST_TOLD).map((flaw) => html`<p class="estimate">${flaw}</p>`)}
    <table tabindex="0"><tr class="quiet">${say.columns.map((name) => html`<th>${name}</th>`)}</tr>${nodes.map(row)}</table>`;
}

function verdictOn({ nodes, edges, start }: Drawing): keyof (typeof words.en)["verdicts"] {
  if (nodes.some((node) => node.overestimates)) return "neither";
  if (edges.some((edge) => edge.inconsistent)) return "admissible";
  if (nodes[start]?.distance === null) return "noPath";
  return nodes.some((node) => node.h) ? "consistent" : "noH";
}

export function verdict(drawing: Drawing, language: Language): Note {
  const found = verdictOn(drawing);
  return {
    kind: {
      consistent: "good",
      noH: "quiet",
      noPath: "cut",
      admissible: "estimate",
      neither: "estimate",
    }[found],
    title: words[language].verdicts[found],
    content: guard([drawing, language], () => details(drawing, language)),
  };
}
