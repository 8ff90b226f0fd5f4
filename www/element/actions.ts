// Everything that a button or a key can do, and the keys.

import type { Messages } from "../messages/element.ts";
import { SPEEDS } from "./playback.ts";
import type { Player } from "./player.ts";
import type { Stage } from "./stage.ts";

export type ActionName = keyof Messages["actions"];

/** Moving by hand takes over from playing. */
const byHand =
  (move: (player: Player, predicting: boolean) => unknown) =>
  (stage: Stage, player: Player): void => {
    stage.pause();
    move(player, stage.settings.predict);
  };

const toRound = (player: Player, round: number): Promise<void> =>
  player.goTo((options) => player.session.run.find(Math.max(0, round), [], options));

const changeSpeed = (stage: Stage, by: number): void =>
  stage.setSpeed(
    SPEEDS[SPEEDS.findIndex((speed) => speed >= stage.playback.speed) + by] ?? stage.playback.speed,
  );

export const ACTIONS: Record<
  ActionName,
  [keys: string[], act: (stage: Stage, player: Player) => unknown]
> = {
  toggle: [
    [" "],
    (stage, player) =>
      player.quiz ? player.forward() : stage.playback.playing ? stage.pause() : stage.play(),
  ],
  back: [["ArrowLeft", "PageUp"], byHand((player) => player.back())],
  forward: [
    ["ArrowRight", "PageDown"],
    (stage, player) => {
      if (!player.quiz) stage.pause();
      return player.forward();
    },
  ],
  previousRound: [
    ["["],
    byHand((player) =>
      toRound(player, player.scene.step.round - (player.scene.step.path.length ? 0 : 1)),
    ),
  ],
  nextRound: [
    ["]"],
    async (stage, player) => {
      stage.pause();
      const round = player.scene.step.round + 1;
      if (!stage.settings.predict) return toRound(player, round);
      // The question about the next bound is put on this round's last step.
      await player.goTo(
        async (options) =>
          ((await player.session.run.find(round, [], options)) ?? Number.POSITIVE_INFINITY) - 1,
      );
      return player.forward();
    },
  ],
  restart: [["Home"], byHand((player) => player.goTo(0))],
  end: [["End"], byHand((player) => player.goTo(Number.POSITIVE_INFINITY))],
  parent: [
    ["ArrowUp"],
    byHand((player) => player.goTo((player.scene.nodes.at(-2) ?? player.scene.step).index)),
  ],
  skip: [
    ["ArrowDown"],
    byHand((player) =>
      player.goTo((options) => player.session.run.afterSubtree(player.scene.step.index, options)),
    ),
  ],
  nextGoal: [
    ["n"],
    byHand((player, ask) =>
      player.goTo((options) => player.session.run.goal(player.scene.goals + 1, options), { ask }),
    ),
  ],
  goTo: [["g"], (stage) => stage.root.querySelector<HTMLInputElement>(".step input")?.select()],
  answer: [
    ["a"],
    async (stage, player) => {
      stage.pause();
      await player.showAnswer();
      if (player.finale?.path.length && stage.player === player) stage.play();
    },
  ],
  slower: [["<"], (stage) => changeSpeed(stage, -1)],
  faster: [[">"], (stage) => changeSpeed(stage, 1)],
  zoomIn: [["+", "="], (stage) => stage.timeline.zoom(3)],
  zoomOut: [["-"], (stage) => stage.timeline.zoom(1 / 3)],
  zoomAll: [["0"], (stage) => stage.timeline.zoom(0)],
  panLeft: [[","], (stage) => stage.timeline.pan(-0.25)],
  panRight: [["."], (stage) => stage.timeline.pan(0.25)],
  keys: [["?"], (stage) => stage.root.querySelector("dialog")?.showModal()],
};

export function act(stage: Stage, name: ActionName): void {
  if (stage.player) ACTIONS[name][1](stage, stage.player);
}

/** Keys that it handles, and all typing, stay inside the widget: a slide deck must not turn. */
export function handleKey(stage: Stage, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || key === "Tab") return;
  const menu = stage.root.querySelector<HTMLDetailsElement>("details[open]");
  if (key === "Escape" && menu) {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }
  const ownsKey =
    target.closest("input, textarea, dialog") || (key === " " && target.closest("button, summary"));
  const clicker = key.startsWith("Page") && !target.closest("dialog");
  const name = (Object.keys(ACTIONS) as ActionName[]).find((name) =>
    ACTIONS[name][0].includes(key.length > 1 ? key : key.toLowerCase()),
  );
  const choice =
    stage.player?.secret && /^[1-4]$/.test(key)
      ? stage.root.querySelectorAll<HTMLElement>(".choices button")[Number(key) - 1]
      : undefined;
  if (ownsKey || name || choice || (key === "Escape" && menu)) event.stopPropagation();
  if ((ownsKey && !clicker) || event.type !== "keydown" || !(name || choice)) return;
  event.preventDefault();
  if (name) act(stage, name);
  else choice?.click();
}
