import { PAGE_MESSAGES, type PageMessages } from "../messages/page.ts";
import { WorkingElement } from "../shared/working-element.ts";

/** Judge, the answer key, the check of an h, or Share. */
export abstract class Tool extends WorkingElement {
  protected get say(): PageMessages {
    return PAGE_MESSAGES[this.language];
  }

  /** The page's own styles apply. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
