// WebAssembly deflates a tenth smaller when its opcodes, locals, offsets and so on each lie together.
// The build splits the script's core so, and the browser joins it again. Any bytes at all come back the same.

const [ALIGNMENT, OPCODE, LOCAL, OFFSET, CONSTANT, LONG_CONSTANT, CALLEE, MORE] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const FIELDS = 8;

/** What follows each opcode. */
const OPERANDS = new Uint8Array(256)
  .fill(OPCODE)
  .fill(CALLEE, 0x10, 0x11)
  .fill(LOCAL, 0x20, 0x23)
  .fill(ALIGNMENT, 0x28, 0x3f)
  .fill(CONSTANT, 0x41, 0x42)
  .fill(LONG_CONSTANT, 0x42, 0x43);

function fieldAfter(field: number, byte: number): number {
  if (field === OPCODE) return OPERANDS[byte] as number;
  if (field === ALIGNMENT) return OFFSET;
  return byte < 0x80 ? OPCODE : MORE;
}

/** An alignment goes with its opcode, which all but settles it. */
const streamOf = (field: number): number => field || OPCODE;

/**
 * Gives the place of each stream, then the streams of the first `codeLength` bytes, and then the rest.
 * No field has the stream 0, so its place is that of the rest.
 */
export function split(wasm: Uint8Array, codeLength: number): Uint8Array {
  const streams = Array.from({ length: FIELDS }, (): number[] => []);
  let field = OPCODE;
  for (const byte of wasm.subarray(0, codeLength)) {
    streams[streamOf(field)]?.push(byte);
    field = fieldAfter(field, byte);
  }
  const places = Uint32Array.from(streams, (_, i) => streams.slice(0, i || FIELDS).flat().length);
  return Uint8Array.from([
    ...new Uint8Array(places.buffer),
    ...streams.flat(),
    ...wasm.subarray(codeLength),
  ]);
}

export function join(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const [places, streams] = [new Int32Array(packed.buffer, 0, FIELDS), packed.subarray(4 * FIELDS)];
  const wasm = streams.slice();
  for (let i = 0, field = OPCODE, codeLength = places[0] as number; i < codeLength; i++) {
    const byte = streams[(places[streamOf(field)] as number)++] as number;
    wasm[i] = byte;
    field = fieldAfter(field, byte);
  }
  return wasm;
}
