// Editing a graph on its drawing, by pointer and by keys. Each change is written into its fields.

import { html, type TemplateResult } from "lit";
import type { Drawing, DrawnNode, GraphState, Point } from "../../../build/full/core.js";
import type { IdaStarError } from "../../api/error.ts";
import { readSpec } from "../../api/spec.ts";
import { MESSAGES } from "../../messages/element.ts";
import { describeFault } from "../../messages/faults.ts";
import { circleOf, TREMBLE } from "../drawing.ts";
import type { Figure } from "../look.ts";
import {
  type Draft,
  type DraftEdge,
  edgeBetween,
  fieldsOf,
  freeName,
  layoutOf,
  withNode,
} from "./draft.ts";
import { amountField, inspect, inspectorDialog } from "./inspector.ts";
import { words } from "./words.ts";

type Props = Figure<GraphState, Drawing>;

const NUDGES: Record<string, Point> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

const anchorOf = (event: Event): Element => event.currentTarget as Element;

class GraphEditor {
  readonly #props: Props;
  readonly #drawing: Drawing;
  readonly #edit: NonNullable<Props["edit"]>;
  readonly #say: (typeof words.en)["editing"];

  constructor(props: Props, edit: NonNullable<Props["edit"]>) {
    [this.#props, this.#drawing, this.#edit] = [props, props.backdrop, edit];
    this.#say = words[props.language].editing;
  }

  /** Gives the reason if the core refuses it, or does not read a name back as it was written. */
  #commit(draft: Draft): string | undefined {
    const fields = fieldsOf(draft);
    if (JSON.stringify(fields) === JSON.stringify(fieldsOf(this.#drawing))) return undefined;
    const names = draft.nodes.flatMap((node) => node?.name ?? []).sort();
    if (new Set(names).size < names.length) return this.#say.badName;
    try {
      const run = readSpec({ ...this.#props.spec, ...fields });
      const { nodes } = run.backdrop() as Drawing;
      run.free();
      if (`${nodes.map(({ name }) => name).sort()}` !== `${names}`) return this.#say.badName;
    } catch (error) {
      // The reader has typed no line, and nothing but a name can spoil one.
      const { code, values } = (error as IdaStarError).fault;
      const isOfAName = ["badEdge", "badCost", "missingH", "unknownNode"].includes(code);
      return isOfAName
        ? this.#say.badName
        : describeFault({ code, values }, MESSAGES[this.#props.language].faults);
    }
    return this.#edit(fields);
  }

  #move(index: number, at: Point): void {
    const node = { ...(this.#drawing.nodes[index] as DrawnNode), at };
    this.#edit({ layout: layoutOf(withNode(this.#drawing, index, node)) }, true);
  }

  #newEdge(from: number, to: number, given = "1"): DraftEdge {
    return { from, to, given, bothWays: this.#drawing.edges.every((edge) => edge.bothWays) };
  }

  /** Past the last node, it is a new one under the others. */
  openNode(event: Event, index: number, problem?: string): void {
    const [drawing, say, { names }] = [this.#drawing, this.#say, words[this.#props.language]];
    const {
      nodes,
      edges,
      start,
      frame: [[left, top], [width, height]],
    } = drawing;
    const node = nodes[index] ?? {
      name: freeName(drawing),
      at: [left + width / 2, top + height + 30] as Point,
      isGoal: false,
      given: nodes[0]?.given ? "0" : null,
    };
    const tick = (name: string, checked: boolean): TemplateResult =>
      html`<label><input type="checkbox" name=${name} ?checked=${checked}> ${names[name]}</label>`;
    const fields = html`<label>${say.name}<input name="name" value=${node.name} required autocomplete="off"></label>
      ${amountField("h", "h", node.given)}${tick("start", index === start)}${tick("goal", node.isGoal)}
      <label>${say.link}<select name="to"><option></option>${nodes.map(({ name }, i) => html`<option value=${i}>${name}</option>`)}</select></label>
      ${amountField(say.cost, "cost", "1")}`;
    const apply = ({
      name = "",
      h,
      start: isStart,
      goal,
      to,
      cost,
    }: Record<string, string>): string | undefined => {
      const changed = {
        ...node,
        name: name.trim(),
        given: h || null,
        isGoal: !!goal,
      };
      return this.#commit({
        ...withNode(drawing, index, changed),
        edges: to ? [...edges, this.#newEdge(index, Number(to), cost)] : edges,
        start: isStart ? index : start,
      });
    };
    const remove = nodes[index] && (() => this.#commit(withNode(drawing, index)));
    inspect(
      anchorOf(event),
      { title: nodes[index] ? node.name : say.add, fields, apply, remove, hint: say.hint },
      say,
      problem,
    );
  }

  /** It may be a new one. */
  openEdge(event: Event, edge: DraftEdge): void {
    const [drawing, say, { from, to }] = [this.#drawing, this.#say, edge];
    const edges: DraftEdge[] = drawing.edges;
    const [a, b] = [from, to].map((index) => drawing.nodes[index]?.name);
    const ways = [`${a} – ${b}`, `${a} → ${b}`, `${b} → ${a}`];
    const chosen = edge.bothWays ? 0 : 1;
    const fields = html`${amountField(say.cost, "cost", edge.given)}
      <label>${say.way}<select name="way">${ways.map((way, i) => html`<option value=${i} ?selected=${i === chosen}>${way}</option>`)}</select></label>`;
    const isNew = !edges.includes(edge);
    const replace = (...others: DraftEdge[]): string | undefined =>
      this.#commit({
        ...drawing,
        edges: isNew ? [...edges, ...others] : edges.flatMap((it) => (it === edge ? others : it)),
      });
    const apply = ({ cost: given = "", way }: Record<string, string>): string | undefined =>
      replace({
        ...(way === "2" ? { from: to, to: from } : { from, to }),
        given,
        bothWays: way === "0",
      });
    const remove = isNew ? undefined : () => replace();
    inspect(
      anchorOf(event),
      { title: isNew ? `${say.link} ${b}` : (ways[chosen] ?? ""), fields, apply, remove },
      say,
    );
  }

  /** The arrows alone go on stepping through the search. */
  onKey(event: KeyboardEvent, index: number): void {
    const [nudge, [x = 0, y = 0] = []] = [
      event.shiftKey && NUDGES[event.key],
      this.#drawing.nodes[index]?.at,
    ];
    if (nudge) this.#move(index, [x + nudge[0], y + nudge[1]]);
    else if (event.key === "Delete" || event.key === "Backspace") {
      const problem = this.#commit(withNode(this.#drawing, index));
      if (problem) this.openNode(event, index, problem);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** An outline follows the pointer, and the graph changes only when it is let go. */
  drag(press: PointerEvent, index: number): void {
    if (press.button) return;
    const { nodes, edges, radius } = this.#drawing;
    const [handle, origin] = [press.currentTarget as SVGGElement, (nodes[index] as DrawnNode).at];
    const ghost = handle.ownerSVGElement?.querySelector(".ghost");
    const scale = handle.getScreenCTM()?.a ?? 1;
    const neighbours = edges.flatMap(({ from, to }) =>
      from === index ? to : to === index ? from : [],
    );
    let [at, onto]: [Point | undefined, number] = [undefined, -1];
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (!at && Math.hypot(across, down) <= TREMBLE) return;
      const [x, y] = [origin[0] + across / scale, origin[1] + down / scale];
      onto = nodes.findIndex(
        ({ at }, i) => i !== index && Math.hypot(at[0] - x, at[1] - y) < radius + 12,
      );
      at = nodes[onto]?.at ?? [x, y];
      const lines = (onto < 0 ? neighbours : [index]).map((other) => `M${nodes[other]?.at}L${at}`);
      ghost?.setAttribute("d", circleOf(at, radius + 3) + lines.join(""));
    };
    handle.onpointerup = handle.onpointercancel = (event) => {
      ghost?.removeAttribute("d");
      handle.onpointermove = handle.onpointerup = handle.onpointercancel = null;
      // The click that ends a drag must not open the node.
      handle.onclick = at ? (click) => click.stopPropagation() : null;
      if (!at || event.type !== "pointerup") return;
      if (onto < 0) return this.#move(index, at);
      this.openEdge(event, edgeBetween(edges, index, onto) ?? this.#newEdge(index, onto));
    };
  }

  controls(): TemplateResult {
    const say = this.#say;
    return html`<span class="edits" part="edits">
        <button class="link" ?hidden=${!this.#props.spec.layout} @click=${() => this.#edit({ layout: "" }, true)}>${say.tidy}</button>
        <button class="link" @click=${(event: Event) => this.openNode(event, this.#drawing.nodes.length)}>${say.add}</button>
      </span>${inspectorDialog()}`;
  }
}

/** Absent where the reader may not edit. */
export const editorOf = (props: Props): GraphEditor | undefined =>
  props.edit && new GraphEditor(props, props.edit);
