import { html, type TemplateResult } from "lit-html";
import { IdaStarError } from "../../api/error.ts";
import { compact } from "../../messages/language.ts";
import type { Context } from "./context.ts";

/** Long work says so, and can be stopped. */
export function status({ player, session, stage, say }: Context): unknown {
  const { busy } = player;
  const { survey, stalled } = session;
  const nodes = compact(busy?.nodes ?? survey.nodes, stage.language);
  const line = (text: string, button?: string, press?: () => void): TemplateResult =>
    html`<p class="status" role=${button ? "none" : "alert"}>${text} ${button && html`<button class="link" @click=${press}>${button}</button>`}</p>`;
  if (busy) {
    return line(
      busy.solving ? say.solving(busy.bound, nodes) : say.seeking(nodes),
      say.stop,
      () => {
        stage.pause();
        player.stop();
      },
    );
  }
  if (player.failure) return line(stage.describe(player.failure));
  if (survey.stage === "overflowed")
    return line(stage.describe(new IdaStarError({ code: "overflow", values: [] })));
  if (survey.stage === "complete" || survey.nodes < 1e6) return "";
  return line(
    stalled ? say.stalled(nodes) : say.measuring(nodes),
    stalled ? say.goOn : say.stop,
    () => (stalled ? player.goOn() : session.stall(true)),
  );
}
