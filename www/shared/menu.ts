import { html, type TemplateResult } from "lit";

function close(event: Event): void {
  const details = (event.target as Element).closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary")?.focus();
}

/** One that opens upwards may have no room there, at the top of a page or in a low iframe. */
function keepInView(event: Event): void {
  const list = (event.target as Element).lastElementChild as HTMLElement;
  list.style.translate = "";
  list.style.translate = `0 ${Math.max(0, 4 - list.getBoundingClientRect().top)}px`;
}

/** It closes on Escape, when the focus leaves it, and when an item is picked. */
export function menu(title: string, content: unknown, kind = ""): TemplateResult {
  const onLeaving = (event: FocusEvent): void => {
    const details = event.currentTarget as HTMLDetailsElement;
    if (!details.contains(event.relatedTarget as Node)) details.open = false;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !(event.currentTarget as HTMLDetailsElement).open) return;
    event.stopPropagation();
    close(event);
  };
  return html`<details class=${kind} @toggle=${keepInView} @focusout=${onLeaving} @keydown=${onKey}><summary>${title} <span aria-hidden="true">▾</span></summary><div class="menu" tabindex="-1">${content}</div></details>`;
}

export function menuItem(
  title: string,
  pick: (event: Event) => void,
  key?: string,
): TemplateResult {
  const onClick = (event: Event): void => {
    close(event);
    pick(event);
  };
  return html`<button class="item" aria-label=${title} @click=${onClick}>${title}${key && html`<kbd>${key}</kbd>`}</button>`;
}
