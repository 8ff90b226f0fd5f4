import type { Mistake } from "../../build/full/core.js";
import type { Language } from "./language.ts";
import { en } from "./marking.en.ts";
import { zh } from "./marking.zh.ts";

export type MarkingMessages = typeof en;

export const MARKING_MESSAGES: Record<Language, MarkingMessages> = { en, zh };

export const describeMistake = ({ kind, values }: Mistake, say: MarkingMessages): string =>
  say.mistakes[kind](...values);
