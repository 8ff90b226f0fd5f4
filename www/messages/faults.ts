import type { Code, Place } from "../../build/full/core.js";

export type FaultCode =
  | Code
  | "wasmRefused"
  | "inputTooLong"
  | "fileTooLarge"
  | "notText"
  | "badStep"
  | "badRange"
  | "notPositive"
  | "freed"
  | "noShuffle";

/** What went wrong, as data, so that it can be put into any language. */
export interface Fault {
  code: FaultCode;
  values: string[];
  /** "puzzle", "input" or an option's name. */
  field?: string | undefined;
  place?: Place | undefined;
  /** In a judge file, from 1. */
  case?: number | undefined;
}

export interface FaultMessages {
  causes: Record<FaultCode, (...values: string[]) => string>;
  locate(cause: string, fault: Fault): string;
}

export const describeFault = (fault: Fault, messages: FaultMessages): string =>
  messages.locate(messages.causes[fault.code](...fault.values), fault);
