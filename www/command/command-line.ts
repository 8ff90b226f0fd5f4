import { parseArgs } from "node:util";
import { FLAG_NAMES } from "../../build/catalog.ts";
import { dashed, OPTION_NAMES } from "../api/spec.ts";

export class UsageError extends Error {}

export function parseCommandLine(): {
  values: Record<string, unknown>;
  positionals: string[];
  /** What follows `--` in a check. */
  program: string[] | undefined;
} {
  const options = Object.fromEntries(
    OPTION_NAMES.map((name) => [dashed(name), { type: "string" as const, multiple: true }]),
  );
  // A flag of a puzzle may stand alone, as in --directed, or have its value after it.
  const isBare = (word: string, next = ""): boolean =>
    FLAG_NAMES.some((name) => word === `--${dashed(name)}`) &&
    !/^(true|false|yes|no|on|off|0|1)$/i.test(next);
  const words = process.argv.slice(2);
  const dashes = words.indexOf("--");
  const program =
    dashes > 0 && words.slice(0, dashes).includes("check")
      ? words.splice(dashes).slice(1)
      : undefined;
  const args = words.map((word, i, all) => (isBare(word, all[i + 1]) ? `${word}=true` : word));
  try {
    const parsed = parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...options,
        define: { type: "string", multiple: true },
        seconds: { type: "string" },
        file: { type: "string" },
        format: { type: "string" },
        blank: { type: "boolean" },
        range: { type: "string" },
        lang: { type: "string" },
        json: { type: "boolean" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
    return { ...parsed, program };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
