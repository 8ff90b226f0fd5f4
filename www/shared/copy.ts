import { html, type TemplateResult } from "lit";

const ACKNOWLEDGE_MS = 1500;

/** The clipboard API is missing on plain http, as on a school's own server. */
async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply, { once: true });
  document.execCommand("copy");
}

export function copyButton(title: string, done: string, text: () => string): TemplateResult {
  const press = async (event: Event): Promise<void> => {
    const { dataset } = event.currentTarget as HTMLElement;
    await copy(text());
    dataset.done = done;
    setTimeout(() => delete dataset.done, ACKNOWLEDGE_MS);
  };
  return html`<button class="pill" @click=${press}>${title}</button>`;
}
