import type { Code, Place } from "../../build/full/core.js";

export type FaultCode =
  | Code
  | "oldBrowser"
  | "noWasm"
  | "wasmRefused"
  | "notStarted"
  | "noPanels"
  | "inputTooLong"
  | "fileTooLarge"
  | "notText"
  | "badStep"
  | "badRange"
  | "notPositive"
  | "freed"
  | "noShuffle"
  | "badName"
  | "notAFunction"
  | "refused";

/** What somebody's function did wrong: the second value of the fault `callback`. */
export type Misuse =
  | "threw"
  | "noState"
  | "promised"
  | "notIterable"
  | "badChild"
  | "badCost"
  | "badH"
  | "badKey"
  | "outOfOrder"
  | "changedState"
  | "differs";

/** What went wrong, as data, so that it can be put into any language. */
export interface Fault {
  code: FaultCode;
  values: string[];
  /** "puzzle", "input" or an option's name. */
  field?: string | undefined;
  place?: Place | undefined;
  /** In a judge file, from 1. */
  case?: number | undefined;
  /** A value for the field with which the rest can be read. */
  standIn?: string | undefined;
}

export interface FaultMessages {
  causes: Record<FaultCode, (...values: string[]) => string>;
  /** Each part is a number, if it is worth saying. */
  locate(
    cause: string,
    where: Record<"case" | "line" | "column", number | false | undefined>,
  ): string;
}

/** The faults of an edge, which is known by its line. */
const OF_AN_EDGE: FaultCode[] = [
  "badEdge",
  "countsOrEdge",
  "badCost",
  "negativeCost",
  "twoCosts",
  "tooManyNodes",
  "longName",
];

export function describeFault(fault: Fault, messages: FaultMessages): string {
  const { code, values, place } = fault;
  const isByLine = !!fault.case || OF_AN_EDGE.includes(code);
  return messages.locate(messages.causes[code](...values), {
    case: fault.case,
    line: place && (isByLine || place.line > 1) && place.line,
    column: !isByLine && place?.column,
  });
}
