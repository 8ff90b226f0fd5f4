import packed from "#core.wasm";
import { initSync } from "../../build/full/core.js";
import { IdaStarError } from "./error.ts";

let loading: Promise<void> | undefined;

/** Reads the stream itself, since `Response` makes Node load its whole HTTP client. */
async function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const reader = new Blob([deflated])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks: BlobPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read())
    chunks.push(read.value);
  return new Blob(chunks).arrayBuffer();
}

async function instantiate(): Promise<void> {
  try {
    initSync({ module: await WebAssembly.compile(await unpack()) });
  } catch (cause) {
    throw new IdaStarError({ code: "wasmRefused", values: [] }, { cause });
  }
}

/** Starts the one wasm instance that every search shares. */
export function loadCore(): Promise<void> {
  loading ??= instantiate();
  return loading;
}
