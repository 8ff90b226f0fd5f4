import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import scenes from "#lesson";
import type { App } from "./app.ts";

/** The last scene's figure, so that coming back from the puzzles finds it as it was left. */
let kept: { scene: number; exhibit: Element } | undefined;

const placeOf = (app: App): number =>
  Math.max(
    0,
    scenes.findIndex(({ name }) => name === app.lesson),
  );

export const resumeLesson = (app: App): void => app.openLesson(scenes[kept?.scene ?? 0]?.name);

export function turnScene(app: App, by: number): void {
  const scene = scenes[placeOf(app) + by];
  if (scene) app.openLesson(scene.name);
}

/** A new figure, as the scene has it but for `changes`. So no press depends on an earlier one. */
function figureOf(scene: number, changes = ""): Element {
  const markup = document.createElement("template");
  markup.innerHTML = scenes[scene]?.figure ?? "";
  const figure = markup.content.firstElementChild as Element;
  for (const [name, value] of new URLSearchParams(changes)) figure.setAttribute(name, value);
  return figure;
}

function exhibitOf(scene: number): Element {
  if (kept?.scene === scene) return kept.exhibit;
  const exhibit = Object.assign(document.createElement("div"), { className: "exhibit" });
  exhibit.append(figureOf(scene));
  kept = { scene, exhibit };
  return exhibit;
}

const setFigure = (app: App, changes?: string): void =>
  document.querySelector(".exhibit")?.replaceChildren(figureOf(placeOf(app), changes));

/** A link in the text that starts with ? changes attributes of the figure. */
function drive(app: App, event: Event): void {
  const changes = (event.target as Element).closest('a[href^="?"]')?.getAttribute("href");
  if (!changes) return;
  event.preventDefault();
  setFigure(app, changes);
}

export function sceneLinks(app: App): TemplateResult {
  const link = ({ name, text }: (typeof scenes)[number], i: number): TemplateResult =>
    html`<button class="tab number" title=${text[app.language].title} aria-current=${i === placeOf(app)} @click=${() => app.openLesson(name)}>${i + 1}</button>`;
  return html`<nav class="scenes" aria-label=${app.say.lesson.scenes}>${scenes.map(link)}</nav>`;
}

/** Scenes are the project's own files, so their markup is trusted. */
export function lessonScene(app: App): TemplateResult {
  const place = placeOf(app);
  const { text } = scenes[place] ?? {};
  const say = app.say.lesson;
  const last = place === scenes.length - 1;
  return html`<div class="lesson">
    <article @click=${(event: Event) => drive(app, event)}>
      <div class="prose" aria-live="polite"><h2>${text?.[app.language].title}</h2>${unsafeHTML(text?.[app.language].html)}</div>
      <p class="row turn">
        <button class="pill" ?disabled=${place === 0} @click=${() => turnScene(app, -1)}>${say.previous}</button>
        <button class="pill primary" @click=${() => (last ? app.openLesson(undefined) : turnScene(app, 1))}>${last ? say.finish : say.next}</button>
        <button class="link" @click=${() => setFigure(app)}>${say.reset}</button>
      </p>
    </article>
    ${exhibitOf(place)}
  </div>`;
}
