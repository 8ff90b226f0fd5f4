import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import scenes from "#lesson";
import type { App } from "./app.ts";

export const FIRST_SCENE = scenes[0]?.name;

const placeOf = (app: App): number =>
  Math.max(
    0,
    scenes.findIndex(({ name }) => name === app.lesson),
  );

export function turnScene(app: App, by: number): void {
  const scene = scenes[placeOf(app) + by];
  if (scene) app.openLesson(scene.name);
}

/** A link in the text that starts with ? sets attributes of the figure. */
function drive(event: Event): void {
  const settings = (event.target as Element).closest('a[href^="?"]')?.getAttribute("href");
  if (!settings) return;
  event.preventDefault();
  const figure = document.querySelector(".stage > *");
  for (const [name, value] of new URLSearchParams(settings)) figure?.setAttribute(name, value);
}

export function sceneLinks(app: App): TemplateResult {
  const link = ({ name, text }: (typeof scenes)[number], i: number): TemplateResult =>
    html`<button class="tab number" title=${text[app.language].title} aria-current=${i === placeOf(app)} @click=${() => app.openLesson(name)}>${i + 1}</button>`;
  return html`<nav class="scenes" aria-label=${app.say.lesson.scenes}>${scenes.map(link)}</nav>`;
}

/** Scenes are the project's own files, so their markup is trusted. */
export function lessonScene(app: App): TemplateResult {
  const place = placeOf(app);
  const { name = "", figure = "", text } = scenes[place] ?? {};
  const say = app.say.lesson;
  const last = place === scenes.length - 1;
  return html`<div class="lesson">
    <article @click=${drive}>
      <div class="prose" aria-live="polite"><h2>${text?.[app.language].title}</h2>${unsafeHTML(text?.[app.language].html)}</div>
      <p class="row turn">
        <button class="pill" ?disabled=${place === 0} @click=${() => turnScene(app, -1)}>${say.previous}</button>
        <button class="pill primary" @click=${() => (last ? app.openLesson(undefined) : turnScene(app, 1))}>${last ? say.finish : say.next}</button>
      </p>
    </article>
    <div class="stage">${keyed(name, unsafeHTML(figure))}</div>
  </div>`;
}
