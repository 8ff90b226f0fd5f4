// A number that changes when anything in a state does.

import { Flaw } from "./calls.ts";

/** Of each of a state's fields, which may lead to a whole map, or back to the state. */
const MOST_VALUES = 5000;
const MOST_FIELDS = 50;
const DEEPEST = 8;

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

const mix = (hash: number, word: number): number =>
  (Math.imul(hash ^ (hash >>> 15) ^ word, 0x2c1b3c6d) + 1) | 0;

const partsOf = (value: object): unknown[] =>
  value instanceof Map || value instanceof Set ? [...value] : Object.values(value);

export class Fingerprints {
  /** How many values it has looked at. */
  work = 0;
  #end = 0;

  /** What cannot change stands for itself. */
  of(state: unknown): unknown {
    if (typeof state !== "object") return state;
    this.#end = this.work + MOST_VALUES;
    return this.#add(0, state, 0);
  }

  #add(hash: number, value: unknown, depth: number): number {
    this.work++;
    if (typeof value === "number") {
      float[0] = value;
      return mix(mix(hash, halves[0] as number), halves[1] as number);
    }
    let mixed = mix(hash, depth);
    if (typeof value !== "object" || !value) {
      const text = typeof value === "function" ? "" : String(value);
      for (let at = 0; at < text.length; at++) mixed = mix(mixed, text.charCodeAt(at));
      this.work += text.length >> 2;
    } else if (depth < DEEPEST) {
      const isList = Array.isArray(value) || ArrayBuffer.isView(value);
      const parts = isList ? (value as unknown[]) : partsOf(value);
      for (let at = 0; at < parts.length; at++) {
        if (!depth && !isList && at < MOST_FIELDS) this.#end = this.work + MOST_VALUES;
        if (this.work > this.#end) break;
        mixed = this.#add(mixed, parts[at], depth + 1);
      }
    }
    return mixed;
  }
}

/** Throws if `call` changes the state. */
export function leavingAlone<T>(state: unknown, call: () => T): T {
  const prints = new Fingerprints();
  const [before, result] = [prints.of(state), call()];
  if (!Object.is(prints.of(state), before)) throw new Flaw("changedState");
  return result;
}
