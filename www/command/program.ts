// Runs a contestant's program once.

import { spawn } from "node:child_process";
import type { Socket } from "node:net";

const MOST_BYTES = 1 << 20;
/** Where it can, it leads a group of processes, so that whatever it has started ends with it. */
const HAS_GROUPS = process.platform !== "win32";

export interface Ending {
  output: string;
  errors: string;
  /** Why it was stopped, if it was. */
  stopped?: "tooSlow" | "flooded";
  status: number | null;
  signal: string | null;
}

export function runProgram(
  [name = "", ...args]: string[],
  input: string,
  seconds: number,
): Promise<Ending> {
  return new Promise((resolve, reject) => {
    const child = spawn(name, args, { detached: HAS_GROUPS });
    const [output, errors]: [Buffer[], Buffer[]] = [[], []];
    let stopped: Ending["stopped"];
    const kill = (): void => {
      try {
        if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    };
    const stop = (why: Ending["stopped"]): void => {
      stopped ??= why;
      kill();
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    };
    const leave = (signal: NodeJS.Signals): void => {
      kill();
      process.kill(process.pid, signal);
    };
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
    for (const signal of signals) process.once(signal, leave);
    const timer = setTimeout(stop, seconds * 1000, "tooSlow");

    child.stdout.on("data", (chunk) => {
      output.push(chunk);
      if ((child.stdout as Socket).bytesRead > MOST_BYTES) stop("flooded");
    });
    // A judge ignores standard error, however much there is.
    child.stderr.on("data", (chunk) => errors.length < 64 && errors.push(chunk));
    // It need not read its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const why =
        code === "ENOENT"
          ? "there is no such program"
          : code === "EACCES"
            ? "it is not executable"
            : code;
      reject(new Error(`Cannot run “${name}”: ${why}`));
    });
    child.on("exit", kill);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      for (const each of signals) process.off(each, leave);
      const text = (chunks: Buffer[]): string => Buffer.concat(chunks).toString();
      resolve({ output: text(output), errors: text(errors), stopped, status, signal });
    });
  });
}
