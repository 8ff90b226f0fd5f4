// Takes out of the script's core what wasm-pack.toml says that it can do without.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { Failure, say } from "./shell.mjs";

/** Only a panic reads where in the source it is: a file's address and length, a line and a column. */
function blankLocations(data, offset) {
  const found = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - offset;
    const file = data.subarray(start, start + data.readUInt32LE(at + 4));
    const isColumn = data.readUInt32LE(at + 12) < 1000;
    if (start >= 0 && isColumn && /^[\w./\\+-]+\.rs$/.test(file))
      found.push(file, data.subarray(at, at + 16));
  }
  for (const bytes of found) bytes.fill(0);
}

/** Makes panics, and each group of functions that nothing then calls, bare traps for wasm-opt to drop. */
export function prune(file, { panics, "never-run": neverRun, unused }) {
  const module = binaryen.readBinary(readFileSync(file));
  const functions = () =>
    Array.from({ length: module.getNumFunctions() }, (_, i) => module.getFunctionByIndex(i))
      .map((handle) => ({ handle, ...binaryen.getFunctionInfo(handle) }))
      .filter(({ body }) => body);
  const trap = (pattern) => {
    for (const { handle } of functions().filter(({ name }) => pattern.test(name)))
      binaryen.Function.setBody(handle, module.unreachable());
    module.runPasses(["remove-unused-module-elements"]);
  };
  const callees = ({ body }) => binaryen.emitText(body).match(/call \$.*/g) ?? [];

  const callInto = (group, isExcused = () => false) =>
    functions()
      .filter(({ name }) => !group.test(name) && !isExcused(name))
      .flatMap(callees)
      .find((line) => group.test(line.replace("call $", "")));

  trap(new RegExp(panics));
  const stray = callInto(new RegExp(neverRun.these), (name) => name.includes(neverRun.by));
  if (stray) throw new Failure(`wasm-pack.toml says that this is never run: ${stray}`);
  trap(new RegExp(neverRun.these));
  for (const group of unused.map((pattern) => new RegExp(pattern))) {
    const call = callInto(group);
    if (call) say(`the script's core is larger than it need be, for the sake of ${call}`);
    else trap(group);
  }
  binaryen.setDebugInfo(true);
  const wasm = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const at = wasm.indexOf(Buffer.from(data));
  blankLocations(wasm.subarray(at, at + data.byteLength), offset);
  writeFileSync(file, wasm);
}
