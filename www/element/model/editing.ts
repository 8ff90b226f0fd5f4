// What becomes of the fields that the reader has typed: each that can be applied is.

import { IdaStarError } from "../../api/error.ts";
import { readSpec, type TextSpec } from "../../api/spec.ts";

function errorOf(spec: TextSpec): IdaStarError | undefined {
  try {
    readSpec(spec).free();
    return undefined;
  } catch (error) {
    if (error instanceof IdaStarError) return error;
    throw error;
  }
}

export interface Edit {
  spec: TextSpec;
  /** By field. These fields keep the values that they had. */
  faults: Record<string, Error>;
  /** Options that no longer fit, and are back at their defaults. */
  dropped: string[];
}

export function applyTyped(current: TextSpec, typed: Record<string, string>): Edit {
  const changed = Object.keys(typed).filter(
    (name) => typed[name]?.trim() !== (current[name] ?? ""),
  );
  const edit: Edit = { spec: { ...current, ...typed }, faults: {}, dropped: [] };
  const { spec } = edit;
  for (let error = changed.length && errorOf(spec); error; error = errorOf(spec)) {
    const { code, field = "" } = error.fault;
    // One edit can undo another's meaning, as no heuristic does a weight's, or a 3×3 a 4×4 goal's.
    const isLeftOver = !changed.includes(field) && field !== "input" && field !== "puzzle";
    if (isLeftOver || code === "needlessOption") {
      spec[field] = undefined;
      edit.dropped.push(field);
      continue;
    }
    const mends = (name: string): boolean =>
      errorOf({ ...spec, [name]: current[name] })?.fault.code !== code;
    const culprit = changed.includes(field) ? field : (changed.find(mends) ?? changed[0] ?? "");
    const { [culprit]: _, ...others } = typed;
    const rest = applyTyped(current, others);
    return { ...rest, faults: { [culprit]: error, ...rest.faults } };
  }
  return edit;
}
