import { html, nothing, type TemplateResult } from "lit";
import { LOOKS } from "../puzzles/index.ts";
import { menu, menuItem } from "../shared/menu.ts";
import type { App, ToolName } from "./app.ts";
import { resumeLesson } from "./lesson.ts";
import { setPresenting } from "./present.ts";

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
  const item = (tool: ToolName): TemplateResult =>
    menuItem(say[tool].title, () => app.openTool(tool));
  const present = (): void => setPresenting(app, true);
  const links = lesson
    ? [button(say.puzzles, () => app.openLesson(undefined)), button(say.present, present)]
    : [
        html`<button class="pill" @click=${() => resumeLesson(app)}>${say.lesson.title}</button>`,
        button(say.share.title, () => app.openTool("share")),
        menu(say.more, [
          item("key"),
          item("compare"),
          item("ownH"),
          item("judge"),
          menuItem(say.present, present),
        ]),
      ];
  return html`<nav class="trail" slot="after" aria-label=${say.tools}>
    ${links}${button(say.otherLanguage, () => app.switchLanguage(), app.language === "en" ? "zh" : "en")}
  </nav>`;
}
