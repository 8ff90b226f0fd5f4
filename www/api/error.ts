import type { Code, Place } from "../../build/full/core.js";
import { en } from "../messages/faults.en.ts";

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

const describeFault = (fault: Fault, messages: FaultMessages): string =>
  messages.locate(messages.causes[fault.code](...fault.values), fault);

export class IdaStarError extends Error {
  override name = "IdaStarError";
  readonly fault: Fault;

  constructor(fault: Fault, options?: ErrorOptions) {
    super(describeFault(fault, en), options);
    this.fault = fault;
  }
}

export const describeError = (error: Error, messages: FaultMessages): string =>
  error instanceof IdaStarError ? describeFault(error.fault, messages) : error.message;

export function fail(code: FaultCode, field?: string, ...values: unknown[]): never {
  throw new IdaStarError({ code, field, values: values.map(String) });
}

/** The core throws its faults as plain data. */
export function callCore<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new IdaStarError(thrown as Fault);
  }
}
