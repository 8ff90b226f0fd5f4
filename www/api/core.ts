import packed from "#core.wasm";
import { initSync } from "../../build/full/core.js";
import { IdaStarError } from "./error.ts";

let loading: Promise<void> | undefined;
let memory: WebAssembly.Memory;
let words: Int32Array = new Int32Array();

/** The core's memory. A view of it goes empty when it grows. */
export function coreWords(): Int32Array {
  if (words.length === 0) words = new Int32Array(memory.buffer);
  return words;
}

/** Reads the stream itself: `Blob` takes a trip to another process, and `Response` makes Node load its HTTP client. */
async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const { readable, writable } = new DecompressionStream("gzip");
  void writable.getWriter().write(deflated);
  // A gzip file ends with the size of what it holds.
  const wasm = new Uint8Array(new DataView(deflated.buffer).getUint32(deflated.length - 4, true));
  const reader = readable.getReader();
  for (let filled = 0; filled < wasm.length; ) {
    const chunk = (await reader.read()).value as Uint8Array;
    wasm.set(chunk, filled);
    filled += chunk.length;
  }
  return wasm;
}

async function instantiate(): Promise<void> {
  try {
    memory = initSync({ module: await WebAssembly.compile(await unpack()) }).memory;
  } catch (cause) {
    throw new IdaStarError({ code: "wasmRefused", values: [] }, { cause });
  }
}

/** Starts the one wasm instance that every search shares. */
export function loadCore(): Promise<void> {
  loading ??= instantiate();
  return loading;
}
