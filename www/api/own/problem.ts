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
import { leavingAlone } from "./fingerprint.ts";
import { Layers } from "./layers.ts";
import { textOf } from "./text.ts";
import { type Memory, Watch } from "./watch.ts";

/** The flags of a `Reply`. */
const ENDED = 0;
const STATE = 1;
const GOAL = 2;
const ORDERED = 4;
const FAILED = 8;
/** Deeper paths share places. */
const DEPTHS = 1024;

/** A list that is in order of f. */
interface Endless {
  rest: Iterator<Child<unknown>>;
  /** Of its next child. */
  rank: number;
}

interface Node extends Place {
  readonly depth: number;
  readonly memory: Memory | undefined;
  list: Child<unknown>[] | Endless | undefined;
}

export class ProblemHost {
  readonly hasKey: boolean;
  readonly isEndless: boolean = false;
  readonly bytesAState: number;
  readonly #definition: Definition;
  readonly #watch: Watch;
  readonly #start: Node;
  readonly #startH: number = 0;
  readonly #startsSolved: boolean = false;
  readonly #slots: Node[] = [];
  /** By depth, the one node that keeps its list. Those of checkpoints would take too much room. */
  readonly #expanding: (Node | undefined)[] = [];
  readonly #layers = new Layers();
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
    this.#start = {
      state,
      move: undefined,
      parent: undefined,
      depth: 0,
      memory: { below: [] },
      list: undefined,
    };
    this.#watch = new Watch(definition, this.#start);
    this.bytesAState = this.#watch.bytesOf(state);
    let callback = "";
    try {
      this.#watch.test(this.#start);
      callback = "isGoal";
      this.#startsSolved = !!definition.isGoal(state);
      callback = "h";
      this.#startH = hInHundredths(definition.h(state));
      callback = "children";
      const isEndless = (): boolean => !allOf(definition, childrenOf(definition, state));
      this.isEndless = !this.#startsSolved && leavingAlone(state, isEndless);
    } catch (cause) {
      const values = faultValues(callback || this.#watch.callback, cause, "");
      throw new IdaStarError({ code: "callback", values }, { cause });
    }
  }

  #failed(callback: string, place: Place, thrown: unknown): undefined {
    this.#fault = faultValues(callback, thrown, pathTo(place));
  }

  fault(): string[] {
    return this.#fault;
  }

  start(slot: number, at: number): number {
    this.#slots[slot] = this.#start;
    coreWords().set([0, 0, this.#startH], at);
    return this.#startsSolved ? STATE | GOAL : STATE;
  }

  #endless(children: Iterable<Child<unknown>>, rank: number): Endless {
    const rest = children[Symbol.iterator]();
    for (let passed = 0; passed < rank; passed++) rest.next();
    return { rest, rank };
  }

  #open(node: Node, rank: number): Child<unknown>[] | Endless {
    const before = this.#expanding[node.depth % DEPTHS];
    if (before) before.list = undefined;
    this.#expanding[node.depth % DEPTHS] = node;
    const children = childrenOf(this.#definition, node.state);
    node.list =
      this.isEndless && !Array.isArray(children)
        ? this.#endless(children, rank)
        : (allOf(this.#definition, children) ??
          this.#endless(childrenOf(this.#definition, node.state), rank));
    return node.list;
  }

  /** The words from `at` on hold a `Wanted` and the child's slot, and get the rest of the `Reply`. */
  nextChild(at: number): number {
    let words = coreWords();
    const definition = this.#definition;
    const watch = this.#watch;
    const parent = this.#slots[words[at] as number] as Node;
    const first = words[at + 1] as number;
    const floor = words[at + 2] as number;
    const last = first + (words[at + 3] as number);
    const isInformed = words[at + 4];
    const slot = words[at + 5] as number;

    let { list } = parent;
    if (!first || (list && !Array.isArray(list) && list.rank !== first)) list = undefined;
    let callback = "";
    let child: Child<unknown> | undefined;
    let rank = first;
    let cost = 0;
    let h = 0;
    let flags = ENDED;
    try {
      if (!list && watch.isDue(parent.memory)) watch.check(parent, this.isEndless, parent.memory);
      callback = "children";
      list ??= this.#open(parent, first);
      if (Array.isArray(list)) {
        for (; rank < list.length; rank++) {
          callback = "children";
          child = list[rank] as Child<unknown>;
          cost = costInHundredths(child);
          callback = "h";
          if (isInformed) h = hInHundredths(definition.h(child.state));
          if (cost + h < floor || rank === last) break;
        }
        if (rank < list.length) flags = STATE;
      } else {
        const next = list.rest.next();
        list.rank++;
        if (!next.done) {
          child = next.value;
          cost = costInHundredths(child);
          callback = "h";
          if (isInformed) h = hInHundredths(definition.h(child.state));
          flags = STATE | ORDERED;
        }
      }
      if (flags !== ENDED) {
        const { state, move } = child as Child<unknown>;
        callback = "isGoal";
        if (definition.isGoal(state)) flags |= GOAL;
        const memory = parent.memory && watch.memoryOf(parent.memory, rank);
        this.#slots[slot] = {
          state,
          move,
          parent,
          depth: parent.depth + 1,
          memory,
          list: undefined,
        };
      }
    } catch (thrown) {
      parent.list = undefined;
      const place = callback === "children" ? parent : { ...(child as Child<unknown>), parent };
      this.#failed(callback || watch.callback, callback ? place : watch.place, thrown);
      flags = FAILED;
    }
    watch.credit += rank - first + 1;
    // A callback may have used the core, and made its memory grow.
    words = coreWords();
    words[at] = rank - first;
    words[at + 1] = cost;
    words[at + 2] = h;
    return flags;
  }

  beginLayers(slot: number, floor: number): boolean {
    const { state, memory } = this.#slots[slot] as Node;
    this.#layers.states = [state];
    this.#layers.floors = [floor];
    return !this.#watch.isDue(memory);
  }

  /** The words from `at` on get a `Layer`. */
  nextLayer(isInformed: boolean, most: number, at: number): number {
    const layers = this.#layers;
    try {
      if (!layers.next(this.#definition, isInformed, most)) return ENDED;
    } catch {
      // The search then comes to it node by node, and can name the path.
      return ENDED;
    }
    this.#watch.credit += layers.generated;
    const words = coreWords();
    words[at] = layers.generated;
    words[at + 1] = layers.states.length;
    words[at + 2] = layers.margin;
    return STATE;
  }

  watchClosely(): void {
    this.#watch.renew();
  }

  key(slot: number): string | undefined {
    const node = this.#slots[slot] as Node;
    try {
      return keyOf(this.#definition, node.state);
    } catch (thrown) {
      return this.#failed("key", node, thrown);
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
