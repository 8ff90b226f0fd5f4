// Each attribute is also a property. Lit keeps the two in step, and batches their changes.

import type { PropertyDeclaration } from "lit";
import { ATTRIBUTES, isFlag } from "./attributes.ts";

/** Where the property of that name is something else: the current step, and the browser's own. */
const RENAMED: Record<string, string> = { step: "askedStep", lang: "ownLang" };

export const PROPERTIES = ATTRIBUTES.map((name): [property: string, attribute: string] => [
  RENAMED[name] ?? name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  name,
]);

function declaration(attribute: string): PropertyDeclaration {
  if (isFlag(attribute)) {
    // Frameworks write a flag that is off as "false".
    const converter = (text: string | null): boolean => (text ?? "false") !== "false";
    return { attribute, reflect: true, type: Boolean, converter };
  }
  // To ask for the same place again is to go back there.
  const isPlace = ["step", "answer", "move"].includes(attribute);
  return { attribute, reflect: attribute !== "step", ...(isPlace && { hasChanged: () => true }) };
}

export const DECLARATIONS = Object.fromEntries(
  PROPERTIES.map(([property, name]) => [property, declaration(name)]),
);
