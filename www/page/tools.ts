// The dialog that holds Compare, Judge or Share.

import { html, render } from "lit-html";
import type { TextSpec } from "../api/spec.ts";
import { type App, specAttributes, type Tool } from "./app.ts";
import { ComparePanel } from "./compare/panel.ts";
import { JudgePanel } from "./judge.ts";
import { applyAttributes } from "./link.ts";
import { SharePanel } from "./share/panel.ts";

const dialog = document.createElement("dialog");
/** It is kept, so that closing it loses nothing that was pasted. */
const judge = new JudgePanel();
let shown: Tool | undefined;

function panelFor(tool: Tool, { widget, attributes }: App): HTMLElement {
  const { spec } = widget.stage;
  if (tool === "share") return new SharePanel(attributes, widget.stage);
  if (tool === "judge") {
    if (!judge.hasChildNodes() && spec.puzzle === "egyptian") judge.puzzle = spec.puzzle;
    return judge;
  }
  const compare = new ComparePanel();
  applyAttributes(compare, specAttributes(spec));
  return compare;
}

export function setUpTools(app: App): void {
  document.body.append(dialog);
  dialog.addEventListener("close", () => dialog.open || app.openTool(undefined));
  document.addEventListener("open", (event) => app.open((event as CustomEvent<TextSpec>).detail));
}

export function drawTools(app: App): void {
  const { tool, say } = app;
  if (tool === shown) return;
  shown = tool;
  const title = tool && say[tool].title;
  dialog.ariaLabel = title ?? null;
  render(
    tool &&
      html`<div class="row heading"><h2>${title}</h2><button class="pill" @click=${() => dialog.close()}>${say.close}</button></div>${panelFor(tool, app)}`,
    dialog,
  );
  if (tool) dialog.showModal();
  else dialog.close();
}
