import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import scenes from "#lesson";
import type { App } from "./app.ts";

type Scene = (typeof scenes)[number];

const WAYS = ["course", "contest"] as const;
/** A link that names no way is on this one. */
const USUAL_WAY = "contest";

/** The last scene's figure, so that coming back from the puzzles finds it as it was left. */
let kept: { scene: Scene; way: string; exhibit: Element } | undefined;

const scenesOn = (way: string): Scene[] => scenes.filter((scene) => (scene.way ?? way) === way);

const sceneOf = (app: App): Scene =>
  scenes.find(({ name }) => name === app.lesson) ?? (scenes[0] as Scene);

const wayOf = (app: App): string =>
  sceneOf(app).way ?? WAYS.find((way) => way === app.way) ?? USUAL_WAY;

function open(app: App, way: string, scene = scenesOn(way)[0]): void {
  app.openLesson(scene?.name, scene?.way || way === USUAL_WAY ? undefined : way);
}

/** At first, the way goes by the puzzle that is showing. */
export const resumeLesson = (app: App): void =>
  open(
    app,
    kept?.way ?? (["graph", "tiles"].includes(app.spec.puzzle) ? "course" : "contest"),
    kept?.scene,
  );

function neighbour(app: App, by: number): Scene | undefined {
  const along = scenesOn(wayOf(app));
  return along[along.indexOf(sceneOf(app)) + by];
}

export function turnScene(app: App, by: number): void {
  const scene = neighbour(app, by);
  if (scene) open(app, wayOf(app), scene);
}

/** A new figure, as the scene has it but for `changes`. So no press depends on an earlier one. */
function figureOf(scene: Scene, changes = ""): Element {
  const markup = document.createElement("template");
  markup.innerHTML = scene.figure;
  const figure = markup.content.firstElementChild as Element;
  for (const [name, value] of new URLSearchParams(changes)) figure.setAttribute(name, value);
  return figure;
}

function exhibitOf(scene: Scene, way: string): Element {
  let exhibit = kept?.scene === scene && kept.exhibit;
  if (!exhibit) {
    exhibit = Object.assign(document.createElement("div"), { className: "exhibit" });
    exhibit.append(figureOf(scene));
  }
  kept = { scene, way, exhibit };
  return exhibit;
}

const setFigure = (app: App, changes?: string): void =>
  document.querySelector(".exhibit")?.replaceChildren(figureOf(sceneOf(app), changes));

/** A link in the text that starts with ? changes attributes of the figure. */
function drive(app: App, event: Event): void {
  const changes = (event.target as Element).closest('a[href^="?"]')?.getAttribute("href");
  if (!changes) return;
  event.preventDefault();
  setFigure(app, changes);
}

export function sceneLinks(app: App): TemplateResult {
  const [way, { ways, title, scenes: name }] = [wayOf(app), app.say.lesson];
  const tab = (each: (typeof WAYS)[number]): TemplateResult =>
    html`<button class="tab way" aria-current=${each === way} @click=${() => each === way || open(app, each)}>${ways[each]}</button>`;
  const link = (scene: Scene, i: number): TemplateResult =>
    html`<button class="tab number" title=${scene.text[app.language].title} aria-current=${scene === sceneOf(app)} @click=${() => open(app, way, scene)}>${i + 1}</button>`;
  return html`<nav class="ways" aria-label=${title}>${WAYS.map(tab)}</nav><nav class="scenes" aria-label=${name}>${scenesOn(way).map(link)}</nav>`;
}

/** Scenes are the project's own files, so their markup is trusted. */
export function lessonScene(app: App): TemplateResult {
  const [scene, say, last] = [sceneOf(app), app.say.lesson, !neighbour(app, 1)];
  const text = scene.text[app.language];
  return html`<div class="lesson">
    <article @click=${(event: Event) => drive(app, event)}>
      <div class="prose" aria-live="polite"><h2>${text.title}</h2>${unsafeHTML(text.html)}</div>
      <p class="row turn">
        <button class="pill" ?disabled=${!neighbour(app, -1)} @click=${() => turnScene(app, -1)}>${say.previous}</button>
        <button class="pill primary" @click=${() => (last ? app.openLesson(undefined) : turnScene(app, 1))}>${last ? say.finish : say.next}</button>
        <button class="link" @click=${() => setFigure(app)}>${say.reset}</button>
      </p>
    </article>
    ${exhibitOf(scene, wayOf(app))}
  </div>`;
}
