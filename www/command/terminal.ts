// Standard input, output and error.

import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

const QUIET_MS = 500;
const REDRAW_MS = 100;

let nextDraw = performance.now() + QUIET_MS;
let drawn = false;

/** Shows progress on a terminal, once the work has proved to be long. */
export function showProgress(line: () => string): void {
  if (!process.stderr.isTTY || performance.now() < nextDraw) return;
  nextDraw = performance.now() + REDRAW_MS;
  drawn = true;
  process.stderr.write(`\r${line()}\x1b[K`);
}

export function clearProgress(): void {
  if (drawn) process.stderr.write("\r\x1b[K");
  drawn = false;
}

/** Waits for a slow reader, so that a long trace never piles up in memory. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export async function readText(
  file: string | undefined,
  checkSize: (bytes: number) => void,
): Promise<string> {
  const named = file !== undefined && file !== "-";
  if (named) checkSize((await stat(file)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of named ? createReadStream(file) : process.stdin) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  // In any other encoding, different names would be read as the same.
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new Error("The input is not UTF-8 text; save it as UTF-8");
  return bytes.toString();
}
