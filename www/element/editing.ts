import { IdaStarError } from "../api/error.ts";
import { Instance } from "../api/instance.ts";
import type { TextSpec } from "../api/spec.ts";
import { type Trail, tip } from "../puzzles/view.ts";
import { trailOf } from "./finale.ts";

/** What the reader has typed but the core has not accepted yet. It is never thrown away for being wrong. */
export class Draft {
  fields: Record<string, string> = {};
  error: IdaStarError | undefined;

  clear(): void {
    this.fields = {};
    this.error = undefined;
  }

  /** The spec with the typed fields, if the core accepts it. */
  accept(current: TextSpec): TextSpec | undefined {
    const spec = { ...current, ...this.fields };
    try {
      new Instance(spec).free();
      this.clear();
      return spec;
    } catch (error) {
      if (!(error instanceof IdaStarError)) throw error;
      const { code, field = "" } = error.fault;
      // One choice can take away the meaning of another, as no heuristic does of a weight.
      if (code === "needlessOption") {
        this.fields[field] = "";
        return this.accept(current);
      }
      this.error = error;
      return undefined;
    }
  }
}

/** One move by hand: the trail that shows it, and the input that it leads to. */
export function moveByHand(spec: TextSpec, label: string): { trail: Trail; input: string } {
  const instance = new Instance(spec);
  const trail = trailOf(instance, [label]);
  instance.free();
  return { trail, input: tip(trail).input ?? spec.input };
}
