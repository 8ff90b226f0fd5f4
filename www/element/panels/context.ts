import type { State } from "../../../build/full/core.js";
import type { Messages } from "../../messages/element.ts";
import type { PuzzleView, PuzzleWords } from "../../puzzles/view.ts";
import type { Player } from "../player.ts";
import type { Session } from "../session.ts";
import type { Stage } from "../stage.ts";

/** What a panel draws from, once a search is open. */
export interface Context {
  stage: Stage;
  player: Player;
  session: Session;
  view: PuzzleView;
  say: Messages;
  words: PuzzleWords<State>;
}

export function contextOf(stage: Stage): Context | undefined {
  const { player, say, language } = stage;
  const session = player?.session;
  return (
    session && {
      stage,
      player,
      session,
      view: session.view,
      say,
      words: session.view.words[language],
    }
  );
}

/** Whether the current node's outcome is what the reader is being asked about, or gives it away. */
export const hidesOutcome = ({ secret }: Player): boolean => secret === "h" || secret === "verdict";

/** A handler that stops playing and goes to a step. */
export const jump =
  ({ stage, player }: Context, target: Parameters<Player["goTo"]>[0]) =>
  (): void => {
    stage.pause();
    void player.goTo(target);
  };
