// Long work says so, and can be stopped.

import { html, type TemplateResult } from "lit";
import { describeError } from "../../api/error.ts";
import { LAST_STEP } from "../../api/steps.ts";
import { describeFault } from "../../messages/faults.ts";
import { compact } from "../../messages/language.ts";
import type { SearchView } from "../model/view.ts";

/** A shorter search is measured too soon to speak of. */
const LONG_SEARCH = 1e6;

const line = (text: string, button?: string, press?: () => void): TemplateResult =>
  html`<p class="status ${button ? "" : "cut"}" role=${button ? "none" : "alert"}>${text} ${button && html`<button class="link" @click=${press}>${button}</button>`}</p>`;

/** Why what was asked for is not on screen. */
export function requestStatus(view: SearchView): TemplateResult | undefined {
  const { status, say, commands, language, askedStep, survey } = view;
  if (status.name === "failed") return line(describeError(status.error, say.faults));
  if (status.name === "waiting") {
    const nodes = compact(survey.nodes, language);
    const isNamed = askedStep >= survey.nodes && askedStep < LAST_STEP;
    return line(
      isNamed ? say.notReached(askedStep, nodes) : say.stalled(nodes),
      say.goOn,
      commands.goOn,
    );
  }
  if (status.name !== "seeking" || !status.progress) return undefined;
  const { solving, bound } = status.progress;
  const nodes = compact(status.progress.nodes, language);
  return line(solving ? say.solving(bound, nodes) : say.seeking(nodes), say.stop, commands.stop);
}

export function measuringStatus({ survey, stalled, say, commands, language }: SearchView): unknown {
  // That is told as the last step.
  if (survey.fault?.code === "outOfMemory") return "";
  if (survey.fault) return line(describeFault(survey.fault, say.faults));
  if (survey.stage === "complete" || survey.nodes < LONG_SEARCH) return "";
  const nodes = compact(survey.nodes, language);
  return stalled
    ? line(say.stalled(nodes), say.goOn, commands.goOn)
    : line(say.measuring(nodes), say.stop, commands.stopMeasuring);
}
