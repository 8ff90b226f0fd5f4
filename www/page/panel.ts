import { render } from "lit-html";
import { describeError } from "../api/error.ts";
import { readLanguage } from "../element/attributes.ts";
import { Task } from "../element/task.ts";
import { MESSAGES } from "../messages/element.ts";
import type { Language } from "../messages/language.ts";
import { PAGE_MESSAGES, type PageMessages } from "../messages/page.ts";

const REDRAW_EVERY_MS = 80;

/** A part of the page with one piece of background work, which ends when the part is removed. */
export abstract class Panel extends HTMLElement {
  protected readonly task = new Task();
  protected error: Error | undefined;
  #drawnAt = 0;

  protected get language(): Language {
    return readLanguage(this);
  }

  protected get say(): PageMessages {
    return PAGE_MESSAGES[this.language];
  }

  protected get failure(): string {
    return this.error ? describeError(this.error, MESSAGES[this.language].faults) : "";
  }

  protected abstract template(): unknown;

  draw(): void {
    this.#drawnAt = performance.now();
    render(this.template(), this);
  }

  /** For progress, which comes far more often than anyone can read. */
  protected drawSoon(): void {
    if (performance.now() - this.#drawnAt > REDRAW_EVERY_MS) this.draw();
  }

  protected async work(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.error = undefined;
    const working = this.task.start(work);
    this.draw();
    await working.catch((error) => {
      this.error = error;
    });
    this.draw();
  }

  protected stop(): void {
    this.task.cancel();
    this.draw();
  }

  connectedCallback(): void {
    this.draw();
  }

  disconnectedCallback(): void {
    this.task.cancel();
  }
}
