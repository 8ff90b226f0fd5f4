// The open list and the closed list, as the step leaves them.

import { html, type TemplateResult } from "lit";
import type { Listed } from "../../../build/full/core.js";
import { fOf } from "../../puzzles/look.ts";
import type { SearchView } from "../model/view.ts";
import { listedName } from "./names.ts";

/** As in the style sheet, in fifteenths of the font size: a row, and all that is not rows. */
const ROW = 24;
const FRAME = 96;
const OPEN_SHARE = 0.55;

export function listsPanel(view: SearchView): unknown {
  const [{ moment, settings, commands, capabilities }, say] = [view, view.say.lists];
  const { lists, step } = moment;
  if (!lists) return "";
  // A board is named by its path, which tells its parent.
  const [key, { hasNames }] = [view.capabilities.sortKey, capabilities];
  const columns =
    key === "f"
      ? (["g", "h", "f"] as const)
      : key === "h" || (key && view.spec.ties === "h" && capabilities.informed)
        ? (["g", "h"] as const)
        : (["g"] as const);
  // In predict mode its order would answer the question.
  const isInOrder = !settings.predict || view.choice !== undefined;
  const rows = Math.max(4, Math.floor((view.listsHeight - FRAME) / ROW));
  // The closed list holds still, until it needs rows that the open list has to spare.
  const needed = Math.max(lists.openCount, rows - lists.closedCount);
  const openRoom = Math.min(Math.max(Math.ceil(rows * OPEN_SHARE), Math.min(rows - 2, 5)), needed);
  const fitting = (count: number, room: number): number => (count > room ? room - 1 : count);
  const open = lists.open.slice(0, fitting(lists.openCount, openRoom));
  const closed = lists.closed.slice(-fitting(lists.closedCount, rows - openRoom));
  const [first] = lists.foundGoal || moment.last || !isInOrder ? [] : open;
  if (!isInOrder) open.sort((a, b) => a.id - b.id);

  const row = (node: Listed): TemplateResult => {
    const { taken } = node;
    const was = lists.met.find(({ id }) => id === node.id)?.was;
    const cell = (read: (node: Listed) => string | number): unknown =>
      was && read(was) !== read(node) ? html`<s>${read(was)}</s>→${read(node)}` : read(node);
    const values = { g: cell(({ g }) => g), h: node.h, f: fOf(node) };
    const parent = cell(({ parent }) =>
      parent === null ? "–" : listedName(view, { name: parent }),
    );
    const isAnswer = step.outcome === "goal" && node.onPath;
    const kind = `${isAnswer ? "goal" : ""} ${node === first || taken === step.index ? "marked" : ""}`;
    const isKnown = taken !== null && (taken <= step.index || !settings.predict);
    return html`<tr class=${kind} @click=${() => isKnown && commands.goTo(taken)}><th scope="row" class=${hasNames ? "" : "by-path"}><bdi dir="ltr">${listedName(view, node)}</bdi></th>${columns.map((name) => html`<td class="${name === "h" ? "estimate" : ""} ${name === key ? "bold" : ""}">${values[name]}</td>`)}${hasNames ? html`<td class="parent">${parent}</td>` : ""}</tr>`;
  };
  const more = (left: number): unknown =>
    left
      ? html`<tr class="more"><td colspan=${columns.length + (hasNames ? 2 : 1)}>${say.more(left)}</td></tr>`
      : "";
  const table = (
    name: "open" | "closed",
    count: number,
    order: string | undefined,
    body: unknown[],
  ): TemplateResult =>
    html`<section class=${name} .style=${`--rows:${name === "open" ? openRoom : 0}`}><header><strong>${say.counted(say[name], count)}</strong><span>${order}</span></header><table aria-label=${say[name]}><thead><tr><th>${say.node}</th>${columns.map((column) => html`<th class="narrow">${column}</th>`)}${hasNames ? html`<th class="parent">${say.parent}</th>` : ""}</tr></thead><tbody>${body}</tbody></table></section>`;
  const order = key ? say.leastFirst(key) : say.order[capabilities.algorithm];
  return [
    table("open", lists.openCount, isInOrder ? order : say.asOpened, [
      open.map(row),
      more(lists.openCount - open.length),
    ]),
    table("closed", lists.closedCount, say.asTaken, [
      more(lists.closedCount - closed.length),
      closed.map(row),
    ]),
  ];
}
