// The small form that opens beside a node or an edge.

import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { showModal } from "../modal.ts";

/** Makes a change. If it cannot, it gives the reason. */
type Attempt = () => string | undefined;

export interface Form {
  title: string;
  fields: unknown;
  /** It is given each field's value by its name. An unticked box has none. */
  apply(values: Record<string, string>): ReturnType<Attempt>;
  remove: Attempt | undefined;
  hint?: string;
}

export const amountField = (title: string, name: string, value: string | null): TemplateResult =>
  html`<label>${title}<input name=${name} type="number" min="0" step="0.01" value=${value ?? nothing} ?required=${value !== null}></label>`;

/** `anchor` is in the panel whose dialog it opens in. */
export function inspect(
  anchor: Element,
  form: Form,
  say: Record<"remove" | "cancel" | "done", string>,
  problem = "",
): void {
  const dialog = anchor.closest(".puzzle")?.querySelector("dialog") as HTMLDialogElement;
  const draw = (problem: string): unknown =>
    render(
      keyed(
        form,
        html`<form @submit=${submit}><p><b>${form.title}</b></p>${form.fields}<p class="cut" role="alert">${problem}</p>
          <span><button type="button" class="link" @click=${() => settle(form.remove?.())}>${form.remove ? say.remove : say.cancel}</button></span>
          <button class="pill">${say.done}</button><p class="quiet">${form.hint}</p></form>`,
      ),
      dialog,
    );
  const settle = (problem?: string): unknown => (problem ? draw(problem) : dialog.close());
  const submit = (event: Event): void => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    settle(form.apply(values as Record<string, string>));
  };
  draw(problem);
  dialog.setAttribute("aria-label", form.title);
  showModal(dialog);
  dialog.querySelector("input")?.select();
  const { right, top } = anchor.getBoundingClientRect();
  const within = (at: number, room: number): number => Math.max(4, Math.min(at, room - 4));
  dialog.style.inset = `${within(top, innerHeight - dialog.offsetHeight)}px auto auto ${within(right + 8, innerWidth - dialog.offsetWidth)}px`;
}

/** A press on the backdrop keeps what was typed. Escape does not. */
export function inspectorDialog(): TemplateResult {
  const onPress = ({ currentTarget, target, offsetX: x, offsetY: y }: PointerEvent): void => {
    const dialog = currentTarget as HTMLDialogElement;
    const isOutside = x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight;
    if (target === dialog && isOutside) dialog.querySelector("form")?.requestSubmit();
  };
  return html`<dialog class="inspector" @pointerdown=${onPress}></dialog>`;
}
