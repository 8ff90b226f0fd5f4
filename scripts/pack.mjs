// Packs a core to be inlined. Deflating before base64 lets gzip win back nearly all that base64 adds.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { transform } from "esbuild";
import { root } from "./shell.mjs";

const source = readFileSync(join(root, "www", "api", "streams.ts"), "utf8");
const { code } = await transform(source, { loader: "ts" });
export const streams = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const [HEADER, CODE_SECTION] = [8, 10];

/** Each section is its id, its size in LEB128, and its content. */
function codeEnd(wasm, at = HEADER) {
  let [end, size] = [at, 0];
  do size += (wasm[++end] & 0x7f) * 128 ** (end - at - 1);
  while (wasm[end] >= 0x80);
  return wasm[at] === CODE_SECTION ? end + 1 + size : codeEnd(wasm, end + 1 + size);
}

/** Joining takes time, so only a core that must be small `isSplit`. The result is kept, as Zopfli is slow. */
export async function pack(path, isSplit) {
  const wasm = readFileSync(path);
  const hash = createHash("sha256").update(wasm).update(code).digest("hex");
  const packed = `${path}.${hash.slice(0, 8)}.gz`;
  if (!existsSync(packed)) {
    const split = streams.split(wasm, isSplit ? codeEnd(wasm) : 0);
    writeFileSync(
      packed,
      await zopfli.gzipAsync(split, { numiterations: 15, blocksplittingmax: 0 }),
    );
  }
  return readFileSync(packed);
}
