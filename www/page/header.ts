import { html, nothing, type TemplateResult } from "lit";
import { LOOKS } from "../puzzles/index.ts";
import type { App, ToolName } from "./app.ts";
import { FIRST_SCENE } from "./lesson.ts";
import { setPresenting } from "./present.ts";

const TOOLS: ToolName[] = ["compare", "judge", "share"];

export function puzzleTabs(app: App): TemplateResult {
  const tabs = [...LOOKS].map(
    ([name, look]) =>
      html`<button class="tab" aria-current=${name === app.spec.puzzle} @click=${() => app.openPuzzle(name)}>${look.words[app.language].title}</button>`,
  );
  return html`<div class="row lead" slot="before"><h1>IDA*</h1><nav aria-label=${app.say.puzzles}>${tabs}</nav></div>`;
}

export function toolLinks(app: App): TemplateResult {
  const { say, lesson } = app;
  const button = (title: string, press: () => void, lang?: string): TemplateResult =>
    html`<button class="tool" lang=${lang ?? nothing} @click=${press}>${title}</button>`;
  return html`<nav class="trail" slot="after" aria-label=${say.tools}>
    ${lesson ? button(say.puzzles, () => app.openLesson(undefined)) : button(say.lesson.title, () => app.openLesson(FIRST_SCENE))}
    ${lesson ? "" : TOOLS.map((tool) => button(say[tool].title, () => app.openTool(tool)))}
    ${button(say.present, () => setPresenting(app, true))}
    ${button(say.otherLanguage, () => app.switchLanguage(), app.language === "en" ? "zh" : "en")}
  </nav>`;
}
