// The blue deck, and what every part of the table asks of a scene.
import { h, icon } from "../../kit/dom.js";
import { language, translator } from "../../kit/words.js";

/** @typedef {import("../../types/cracklist.js").Board} Board */
/** @typedef {import("../../types/cracklist.js").Hand} Hand */
/** @typedef {import("../../types/cracklist.js").News} News */
/** @typedef {import("../contract.js").Scene<Board, Hand, News>} Scene */
/** @typedef {import("../contract.js").Shell<import("../../types/cracklist.js").Move>} Shell */

export const t = translator("games/cracklist");

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const STAR = "M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.5-6.2 3.5 1.2-7-5-5 7-1z";

/** @type {Record<string, string>} */
const PICTURES = {
  CRACK: "M14 1L4 14h6l-1 9 11-14h-7z",
  STOP: "M8 2h8l6 6v8l-6 6H8l-6-6V8zM7.5 12h9",
  REVERSE: "M3.5 10a9 9 0 0 1 16.5-2M21 2.5v6h-6M20.5 14a9 9 0 0 1-16.5 2M3 21.5v-6h6",
  SWAP: "M3 7h18M16 2l5 5-5 5M21 17H3M8 12l-5 5 5 5",
  JOKER: STAR,
};

export const isAction = (/** @type {string} */ card) => card.length > 1 && card !== "JOKER";

/** @type {(board: {penalties: string}, letter: string) => number} */
export const penaltyOf = (board, letter) => Number(board.penalties[LETTERS.indexOf(letter)] ?? 0);

export const cardName = (/** @type {string} */ card) => (card.length > 1 ? t(`card.${card}`) : card);

/** A card, `--card` wide. It is decorative. @type {(card: string, board: {penalties: string}) => HTMLElement} */
export function face(card, board) {
  const penalty = penaltyOf(board, card);
  return h(
    "span",
    { class: "cl-card", "data-face": card, "aria-hidden": true },
    card.length > 1 ? [icon(PICTURES[card]), h("small", {}, cardName(card))] : h("b", {}, card),
    penalty > 0 && h("i", {}, `+${penalty}`),
  );
}

export const back = () => h("span", { class: "cl-card cl-back", "aria-hidden": true }, icon(PICTURES.CRACK));

/** A card and its name for screen readers. @type {(card: string, board: Board) => HTMLElement[]} */
export function namedFace(card, board) {
  const count = penaltyOf(board, card);
  return [face(card, board), h("span", "unseen", count ? t("card.penalty", { card, count }) : cardName(card))];
}

/** @type {(scene: Scene, ability: Hand["can"][number]) => boolean} */
export const can = ({ hand, seat, seats }, ability) => !!hand?.can.includes(ability) && !seats[seat ?? 0].bot;

/** A seat on this device that may start the countdown. @param {Scene} scene */
export const counter = (scene) =>
  can(scene, "call_count")
    ? (scene.seat ?? undefined)
    : scene.beside.find(({ hand }) => hand.can.includes("call_count"))?.seat;

/** Whether to call this seat "you". @type {(scene: Scene, seat: number | null) => boolean} */
export const isYou = (scene, seat) => seat !== null && seat === scene.seat && !scene.shared;

/**
 * Words about a seat, which is `{name}` in them. The player reads those of "KEY.you" about their own, if there are any.
 * @type {(scene: Scene, seat: number, key: string, values?: Record<string, string | number>) => string}
 */
export function about(scene, seat, key, values) {
  const { name } = scene.seats[seat];
  const words = t(isYou(scene, seat) && t.has(`${key}.you`) ? `${key}.you` : key, { name, ...values });
  // "Tocca ad Anna".
  return language === "it" && /^a/i.test(name) ? words.split(` a ${name}`).join(` ad ${name}`) : words;
}
