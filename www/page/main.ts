import { html, render } from "lit-html";
import "../element/index.ts";
import { App } from "./app.ts";
import { puzzleTabs, toolLinks } from "./header.ts";
import { lessonScene, sceneLinks } from "./lesson.ts";
import type { Panel } from "./panel.ts";
import { listenForKeys, setPresenting } from "./present.ts";
import { drawTools, setUpTools } from "./tools.ts";

const main = document.querySelector("main") as HTMLElement;
const app: App = new App(() => queueMicrotask(draw));

function draw(): void {
  const focused = document.activeElement;
  const { say, widget, lesson, embed, presenting } = app;
  document.documentElement.lang = app.language === "zh" ? "zh-Hans" : "en";
  document.title = say.title;
  main.classList.toggle("presenting", presenting);
  main.classList.toggle("embedded", embed);
  const notice = app.newerLink ? html`<p class="cut" role="alert">${say.newerLink}</p>` : "";
  const leave = presenting
    ? html`<button class="tool leave" @click=${() => setPresenting(app, false)}>${say.leavePresent}</button>`
    : "";
  const content = lesson
    ? html`<header class="row"><h1>IDA*</h1>${sceneLinks(app)}${toolLinks(app)}</header>${lessonScene(app)}`
    : widget;
  render([notice, content, leave], main);
  // The page's own links share the widget's toolbar.
  render(embed ? "" : [puzzleTabs(app), toolLinks(app)], widget);
  main.querySelector<Panel>("ida-star-compare")?.draw();
  drawTools(app);
  // What had the focus may have gone with the old view.
  if (focused && (!focused.checkVisibility() || focused.matches(":disabled")))
    main.focus({ preventScroll: true });
}

setUpTools(app);
listenForKeys(app);
