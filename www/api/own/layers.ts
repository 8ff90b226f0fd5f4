// Expands many states in one call from the core, which counts them: see defined/count.rs.

import { allOf, childrenOf, costInHundredths, hInHundredths } from "./calls.ts";
import type { Child, Definition } from "./define.ts";

export class Layers {
  /** Of the last layer that was expanded, as in a `Layer`. */
  generated = 0;
  margin = 0;
  states: unknown[] = [];
  floors: number[] = [];

  /** False at a goal, at an endless list, and past `most` children. */
  next(definition: Definition, isInformed: boolean, most: number): boolean {
    const { states, floors } = this;
    const keptStates: unknown[] = [];
    const keptFloors: number[] = [];
    let generated = 0;
    let margin = 0x3fffffff;
    for (let at = 0; at < states.length; at++) {
      const children = allOf(definition, childrenOf(definition, states[at]));
      if (!children || generated + children.length > most) return false;
      generated += children.length;
      for (let rank = 0; rank < children.length; rank++) {
        const child = children[rank] as Child<unknown>;
        const floor = (floors[at] as number) - costInHundredths(child);
        const under = floor - (isInformed ? hInHundredths(definition.h(child.state)) : 0);
        if (under <= 0) continue;
        if (definition.isGoal(child.state)) return false;
        if (under < margin) margin = under;
        keptStates.push(child.state);
        keptFloors.push(floor);
      }
    }
    this.states = keptStates;
    this.floors = keptFloors;
    this.generated = generated;
    this.margin = margin;
    return true;
  }
}
