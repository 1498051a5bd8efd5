// The sounds of the stage, and the cards that fly across it.
import { animate, fly, sound } from "../../../ui/effects.js";
import { h } from "../../../vendor/preact.js";
import { Back } from "../cards.js";

/** @import { News } from "../../../types/cracklist.js" */
/** @import { Act } from "./acts.js" */
/** @typedef {Parameters<typeof sound>[0]} Sound */

/** @type {Partial<Record<Act["kind"], Sound>>} */
const ACT_SOUNDS = {
  deal: "deal",
  miss: "bad",
  ballots: "deal",
  penalty: "card",
  action: "pop",
  dropped: "swoosh",
  last: "turn",
};

/** @type {Partial<Record<News["type"], Sound>>} */
const NEWS_SOUNDS = {
  list_chosen: "swoosh",
  lists_offered: "swoosh",
  window_opened: "pop",
  challenged: "pop",
  appealed: "pop",
  voted: "pop",
  applauded: "pop",
};

const DEALT_PASSES = 4;
const CLAPS = 5;

/** What needs no act comes at once, whatever is being shown. @type {(news: News[], stage: Element) => void} */
export function react(news, stage) {
  const figures = stage.querySelectorAll(".cls-figure");
  for (const one of news) if (one.type === "applauded") clap(figures[one.seat]);
  for (const name of new Set(news.map(({ type }) => NEWS_SOUNDS[type]))) if (name) sound(name);
}

/** Hands rise from whoever gave the answer. @param {Element} figure */
function clap(figure) {
  const { x, y, width, height } = figure.getBoundingClientRect();
  for (let at = 0; at < CLAPS; at++) {
    const end = new DOMRect(
      x + (Math.random() - 0.5) * width * 1.5,
      y - height * (1 + Math.random() * 0.6),
      width,
      height,
    );
    fly(h("span", { class: "cls-clap" }, "👏"), figure, end, { duration: 800, delay: at * 90, scale: [0.4, 1] });
  }
}

/** The final screen has the match's own fanfare. @type {(act: Act) => Sound | undefined} */
function soundOf(act) {
  if (act.kind === "answer") return act.stands ? "good" : "bad";
  if (act.kind === "action" && act.target !== null) return act.card === "STOP" ? "bad" : "swoosh";
  if (act.kind === "won" && act.winner !== null && act.board.stage.type !== "over") return "win";
  return ACT_SOUNDS[act.kind];
}

/** @type {(act: Act & {speed: number}, stage: Element) => void} */
export function perform(act, stage) {
  const name = soundOf(act);
  if (name) sound(name);
  const hands = stage.querySelectorAll(".cls-seats .cls-fan");
  const player = act.kind === "answer" ? act.claim.seat : act.kind === "action" ? act.seat : null;
  if (player !== null) land(stage.querySelector(".cls-played"), hands[player], 450 / act.speed);

  const isDeal = act.kind === "deal";
  const drawers = isDeal ? Array(DEALT_PASSES).fill(act.board.playing).flat() : act.draws;
  const source = stage.querySelector(".cls-spot .cls-fan, .cls-actor, .cls-word") ?? stage;
  const gap = Math.min(200, 800 / drawers.length);
  for (const [at, seat] of drawers.entries()) {
    const [duration, delay] = [600 / act.speed, (350 + at * gap) / act.speed];
    fly(h(Back, {}), source, hands[seat], { duration, delay, scale: [isDeal ? 1.2 : 2, 0.7], turn: 360 });
  }
}

/** @type {(card: Element | null, hand: Element, duration: number) => void} */
function land(card, hand, duration) {
  if (!card) return;
  const [from, to] = [hand, card].map((place) => place.getBoundingClientRect());
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px,${y}px) scale(0.25) rotate(-40deg)`;
  animate(card, [{ transform: start }, { transform: "scale(1.25)", offset: 0.75 }, { transform: "none" }], duration);
}
