import type { Language } from "./language.ts";
import { en } from "./page.en.ts";
import { zh } from "./page.zh.ts";

export type PageMessages = typeof en;

export const PAGE_MESSAGES: Record<Language, PageMessages> = { en, zh };
