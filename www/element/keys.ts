import type { Messages } from "../messages/element.ts";
import { showModal } from "../puzzles/modal.ts";
import { find } from "./find.ts";
import type { Commands } from "./model/commands.ts";

export type Action = keyof Messages["actions"];

export const KEYS: Record<Action, string[]> = {
  toggle: [" "],
  back: ["ArrowLeft", "PageUp"],
  forward: ["ArrowRight", "PageDown"],
  previousRound: ["["],
  nextRound: ["]"],
  restart: ["Home"],
  end: ["End"],
  parent: ["ArrowUp"],
  skip: ["ArrowDown"],
  nextGoal: ["n"],
  goTo: ["g"],
  answer: ["a"],
  slower: ["<"],
  faster: [">"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  zoomAll: ["0"],
  panLeft: [","],
  panRight: ["."],
  keys: ["?"],
};

export const ACTIONS = Object.keys(KEYS) as Action[];

/** All but two actions are commands. */
export function act(action: Action, root: ParentNode, commands: Commands): void {
  if (action === "keys") showModal(find<HTMLDialogElement>(root, ".keys") ?? null);
  else if (action === "goTo") root.querySelector<HTMLInputElement>(".step input")?.select();
  else commands[action]();
}

/** Keys that it handles, and all typing, stay inside the widget: a slide deck must not turn. */
export function handleKey(event: KeyboardEvent, root: ParentNode, commands: Commands): void {
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || key === "Tab") return;
  const ownsKey =
    target.closest("input, textarea, dialog") || (key === " " && target.closest("button, summary"));
  const clicker = key.startsWith("Page") && !target.closest("dialog");
  const action = ACTIONS.find((it) => KEYS[it].includes(key.length > 1 ? key : key.toLowerCase()));
  const isChoice = root.querySelectorAll(".choices [aria-disabled=false]")[Number(key) - 1];
  if (ownsKey || action || isChoice) event.stopPropagation();
  if ((ownsKey && !clicker) || event.type !== "keydown" || !(action || isChoice)) return;
  event.preventDefault();
  if (action) act(action, root, commands);
  else commands.choose(Number(key) - 1);
}
