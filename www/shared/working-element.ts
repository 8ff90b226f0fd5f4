import { LitElement } from "lit";
import { describeError } from "../api/error.ts";
import { Job } from "../api/job.ts";
import { MESSAGES } from "../messages/element.ts";
import { type Language, languageAround } from "../messages/language.ts";

const REDRAW_EVERY_MS = 80;

/** An element with one piece of background work, which ends when it is removed. */
export abstract class WorkingElement extends LitElement {
  protected readonly job = new Job();
  protected error: Error | undefined;
  #drawnAt = 0;

  protected get language(): Language {
    return languageAround(this);
  }

  protected get failure(): string {
    return this.error ? describeError(this.error, MESSAGES[this.language].faults) : "";
  }

  /** Progress comes far more often than anyone can read. */
  protected showProgress(): void {
    if (performance.now() - this.#drawnAt < REDRAW_EVERY_MS) return;
    this.#drawnAt = performance.now();
    this.requestUpdate();
  }

  protected async work(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.error = undefined;
    this.requestUpdate();
    await this.job.start(work).catch((error) => {
      this.error = error;
    });
    this.requestUpdate();
  }

  protected stop(): void {
    this.job.cancel();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }
}
