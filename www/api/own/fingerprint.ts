// A number that changes when anything in a state does.

import { Flaw } from "./calls.ts";

/** Of each of a state's fields, which may lead to a whole map, or back to the state. */
const MOST_VALUES = 5000;
const DEEPEST = 8;

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

export class Fingerprints {
  /** How many values it has looked at. */
  work = 0;
  #end = 0;
  #hash = 0;

  /** What cannot change stands for itself. */
  of(state: unknown): unknown {
    if (typeof state !== "object") return state;
    [this.#hash, this.#end] = [0, this.work + MOST_VALUES];
    this.#add(state, 0);
    return this.#hash;
  }

  #mix(word = 0): void {
    this.#hash = Math.imul(this.#hash ^ (this.#hash >>> 15) ^ word, 0x9e3779b1) + 1;
  }

  #add(value: unknown, depth: number): void {
    this.work++;
    if (typeof value === "number") {
      float[0] = value;
      this.#mix(halves[0]);
      this.#mix(halves[1]);
    } else if (typeof value !== "object" || !value) {
      const text = typeof value === "function" ? "" : String(value);
      for (let at = 0; at < text.length; at++) this.#mix(text.charCodeAt(at));
      this.work += text.length >> 2;
    } else if (depth < DEEPEST) {
      const parts = Symbol.iterator in value && !("next" in value) ? value : Object.values(value);
      for (const part of parts as Iterable<unknown>) {
        if (!depth && parts !== value) this.#end = this.work + MOST_VALUES;
        if (this.work > this.#end) break;
        this.#add(part, depth + 1);
      }
    }
    this.#mix(depth);
  }
}

/** Throws if `call` changes the state. */
export function leavingAlone<T>(state: unknown, call: () => T): T {
  const prints = new Fingerprints();
  const [before, result] = [prints.of(state), call()];
  if (!Object.is(prints.of(state), before)) throw new Flaw("changedState");
  return result;
}
