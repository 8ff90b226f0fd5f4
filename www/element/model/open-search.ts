import type { AnyBackdrop, Capabilities, CoreRun, OptionValue } from "../../../build/full/core.js";
import { type TextSpec, valuesOf } from "../../api/spec.ts";
import { lookOf } from "../../puzzles/index.ts";
import type { PuzzleLook } from "../../puzzles/look.ts";
import type { Settings } from "../attributes.ts";

/** A search in the core. It is freed when the last of its users has released it. */
export class OpenSearch {
  readonly run: CoreRun;
  readonly specKey: string;
  /** With every default filled in. */
  readonly spec: TextSpec;
  readonly options: OptionValue[];
  readonly capabilities: Capabilities;
  readonly backdrop: AnyBackdrop;
  readonly look: PuzzleLook;
  #users = 1;

  constructor(run: CoreRun, { spec, specKey }: Settings) {
    this.run = run;
    this.specKey = specKey;
    this.options = run.options();
    this.capabilities = run.capabilities();
    this.backdrop = run.backdrop();
    this.look = lookOf(spec.puzzle) as PuzzleLook;
    this.spec = { ...spec, ...valuesOf(run) };
  }

  get freed(): boolean {
    return this.#users === 0;
  }

  retain(): this {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users === 0) this.run.free();
  }
}
