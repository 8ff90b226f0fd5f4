import { en } from "./element.en.ts";
import { zh } from "./element.zh.ts";
import type { Language } from "./language.ts";

export type Messages = typeof en;

export const MESSAGES: Record<Language, Messages> = { en, zh };
