// How a failing case is printed.

import { clipped } from "../api/own/text.ts";
import type { TextSpec } from "../api/spec.ts";
import type { MarkingMessages } from "../messages/marking.ts";
import { formatLink } from "../shared/link.ts";

export const PAGE_URL = new URL("ida-star.html", import.meta.url);

const MOST_LINES = 24;
const LONGEST_LINE = 200;

export interface Failure {
  /** What is wrong, in sentences. */
  why: string[];
  spec: TextSpec;
  input: string;
  output: string;
  errors?: string;
  right: string;
}

/** A program's output must not give orders to the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, "\ufffd");

function indented(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) lines[MOST_LINES] = "…";
  return lines.map((line) => `  ${clipped(line, LONGEST_LINE)}`.trimEnd()).join("\n");
}

export function describeFailure(failure: Failure, say: MarkingMessages): string {
  const fields = Object.entries(failure.spec).filter(([, value]) => value);
  const attributes = { ...Object.fromEntries(fields), answer: "best" };
  const parts = (["input", "output", "errors", "right"] as const)
    .filter((part) => part !== "errors" || failure.errors)
    .map((part) => `${say.headings[part]}:\n${indented(failure[part] ?? "")}`);
  const link = `${say.headings.link}: ${PAGE_URL}${formatLink({ attributes })}`;
  return harmless(`${[failure.why.join("\n"), ...parts, link].join("\n\n")}\n`);
}
