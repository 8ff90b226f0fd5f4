// Stands between the core and a defined problem: crate/src/wasm/host.rs calls these methods. It holds
// the states, in slots that the core numbers, and keeps any exception from passing through the core.

import { coreWords } from "../core.ts";
import { fail, IdaStarError } from "../error.ts";
import {
  allOf,
  childrenOf,
  costInHundredths,
  Flaw,
  faultValues,
  hInHundredths,
  keyOf,
  labelOf,
  type Place,
  pathTo,
} from "./calls.ts";
import type { Child, Definition } from "./define.ts";
import { textOf } from "./text.ts";
import { type Memory, Watch } from "./watch.ts";

const [FAILED, ENDED, CHILD, GOAL, ORDERED] = [-1, 0, 1, 2, 4];

interface Node extends Place {
  readonly memory: Memory | undefined;
}

/** A list that is in order of f, and the cost and h of its last child. */
interface Endless {
  rest: Iterator<Child<unknown>>;
  f: number;
}

type List = Child<unknown>[] | Endless;

export class ProblemHost {
  readonly hasKey: boolean;
  readonly isEndless: boolean = false;
  readonly bytesAState: number;
  readonly #definition: Definition;
  readonly #watch: Watch;
  readonly #start: Node;
  readonly #startH: number = 0;
  readonly #startsSolved: boolean = false;
  readonly #slots: (Node | List)[] = [];
  #fault: string[] = [];

  constructor(definition: Definition, input: string) {
    [this.#definition, this.hasKey] = [definition, !!definition.key];
    let state: unknown;
    try {
      state = definition.start(input);
    } catch (cause) {
      const values = [cause instanceof Error ? cause.message : textOf(cause)];
      throw new IdaStarError({ code: "refused", field: "input", values }, { cause });
    }
    if (state === undefined || state instanceof Promise)
      fail(
        "callback",
        undefined,
        ...faultValues("start", new Flaw(state ? "promised" : "noState"), ""),
      );
    this.#start = { state, move: undefined, parent: undefined, memory: { below: [] } };
    this.#watch = new Watch(definition, this.#start);
    this.bytesAState = this.#watch.bytesOf(state);
    try {
      this.#startH = this.#watch.test(this.#start);
      this.#startsSolved = !!definition.isGoal(state);
      if (!this.#startsSolved) this.isEndless = this.#watch.isEndless(this.#start);
    } catch (cause) {
      const values = faultValues(this.#watch.callback, cause, "");
      throw new IdaStarError({ code: "callback", values }, { cause });
    }
  }

  #failed(callback: string, place: Place, thrown: unknown): number {
    this.#fault = faultValues(callback, thrown, pathTo(place));
    return FAILED;
  }

  fault(): string[] {
    return this.#fault;
  }

  start(slot: number, at: number): number {
    this.#slots[slot] = this.#start;
    coreWords().set([0, 0, this.#startH], at);
    return this.#startsSolved ? CHILD | GOAL : CHILD;
  }

  #open({ state }: Node, rank: number): List {
    const children = childrenOf(this.#definition, state);
    const all = this.isEndless && !Array.isArray(children) ? undefined : allOf(children);
    if (all) return all;
    const rest = (this.isEndless ? children : childrenOf(this.#definition, state))[
      Symbol.iterator
    ]();
    for (let passed = 0; passed < rank; passed++) rest.next();
    return { rest, f: 0 };
  }

  /** The words from `at` on hold a `Wanted` and the child's slot, and get the first three of a `Child`. */
  nextChild(at: number): number {
    let words = coreWords();
    const [definition, slots, watch] = [this.#definition, this.#slots, this.#watch];
    const parent = slots[words[at] as number] as Node;
    const listSlot = words[at + 1] as number;
    const isNew = words[at + 2];
    const first = words[at + 3] as number;
    const floor = words[at + 4] as number;
    const most = words[at + 5] as number;
    const isInformed = words[at + 6];
    const slot = words[at + 7] as number;

    if (isNew && (parent.memory || watch.credit > 0)) {
      try {
        watch.check(parent, this.isEndless, parent.memory);
      } catch (thrown) {
        return this.#failed(watch.callback, watch.place, thrown);
      }
    }

    let callback = "children";
    let child: Child<unknown> | undefined;
    let rank = first;
    let cost = 0;
    let h = 0;
    let flags = ENDED;
    try {
      if (isNew) slots[listSlot] = this.#open(parent, first);
      const list = slots[listSlot] as List;
      if (Array.isArray(list)) {
        for (; rank < list.length; rank++) {
          callback = "children";
          child = list[rank] as Child<unknown>;
          cost = costInHundredths(child);
          callback = "h";
          if (isInformed) h = hInHundredths(definition.h(child.state));
          if (cost + h < floor || rank - first >= most) break;
        }
        if (rank < list.length) flags = CHILD;
      } else {
        const next = list.rest.next();
        if (!next.done) {
          child = next.value;
          cost = costInHundredths(child);
          callback = "h";
          if (isInformed) h = hInHundredths(definition.h(child.state));
          callback = "children";
          if (cost + h < list.f) throw new Flaw("outOfOrder", labelOf(child));
          list.f = cost + h;
          flags = CHILD | ORDERED;
        }
      }
      if (flags !== ENDED) {
        const { state, move } = child as Child<unknown>;
        callback = "isGoal";
        if (definition.isGoal(state)) flags |= GOAL;
        const memory = parent.memory && watch.memoryOf(parent.memory, rank);
        slots[slot] = { state, move, parent, memory };
      }
    } catch (thrown) {
      const place = callback === "children" || !child ? parent : { ...child, parent };
      return this.#failed(callback, place, thrown);
    }
    watch.credit += rank - first + 1;
    // A callback may have used the core, and made its memory grow.
    words = coreWords();
    words[at] = rank - first;
    words[at + 1] = cost;
    words[at + 2] = h;
    return flags;
  }

  key(slot: number): string | undefined {
    const node = this.#slots[slot] as Node;
    try {
      return keyOf(this.#definition, node.state);
    } catch (thrown) {
      return void this.#failed("key", node, thrown);
    }
  }

  label(slot: number): string {
    return labelOf(this.#slots[slot] as Node);
  }

  /** For an answer key, which can use a drawing only if it is text. */
  text(slot: number): string {
    const { state } = this.#slots[slot] as Node;
    try {
      const drawn = this.#definition.draw?.(state) ?? state;
      return textOf(typeof drawn === "object" ? state : drawn);
    } catch {
      // It needs a document, and there is none.
      return textOf(state);
    }
  }

  /** Reads a value from the core, with each state in place of its slot. */
  parse(json: string): unknown {
    return JSON.parse(json, (_, value) =>
      value?.slot === undefined ? value : (this.#slots[value.slot] as Node).state,
    );
  }
}
