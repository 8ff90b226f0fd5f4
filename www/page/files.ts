// Handing text and files to the reader.

import { html, type TemplateResult } from "lit";
import type { PageMessages } from "../messages/page.ts";

const ACKNOWLEDGE_MS = 1500;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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

export function copyButton(
  say: PageMessages,
  text: () => string,
  title = say.copy,
): TemplateResult {
  const press = async (event: Event): Promise<void> => {
    const { dataset } = event.currentTarget as HTMLElement;
    await copy(text());
    dataset.done = say.copied;
    setTimeout(() => delete dataset.done, ACKNOWLEDGE_MS);
  };
  return html`<button class="pill" @click=${press}>${title}</button>`;
}
