import { html, type TemplateResult } from "lit";
import type { App } from "./app.ts";
import { resumeLesson } from "./lesson.ts";

/** What a newcomer needs to know. It stands in the path's panel until the first step is taken. */
export function intro(app: App): TemplateResult {
  const { title, summary, terms, play, lesson } = app.say.intro;
  const term = (kind: string, [name, meaning]: string[]): TemplateResult =>
    html`<dt class=${kind}>${name}</dt><dd>${meaning}</dd>`;
  return html`<section class="intro" slot="intro" tabindex="0" aria-label=${title}>
    <h2>${title}</h2>
    <p>${summary}</p>
    <dl>${term("", terms.g)}${term("estimate", terms.h)}${term("cut", terms.bound)}</dl>
    <p class="row">
      <button class="pill primary" @click=${() => app.widget.play()}>${play}</button>
      <button class="pill" @click=${() => resumeLesson(app)}>${lesson}</button>
    </p>
  </section>`;
}
