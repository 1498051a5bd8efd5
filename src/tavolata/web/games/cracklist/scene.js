// What every part of the table asks of a scene. Pure.
import { listed, translator } from "../../ui/words.js";

/** @import { Board, Hand, Move, News } from "../../types/cracklist.js" */
/** @typedef {import("../contract.js").Scene<Board, Hand, News>} Scene */
/** @typedef {import("../contract.js").Actions<Move>} Actions */

export const t = translator("games/cracklist");

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const isAction = (/** @type {string} */ card) => card.length > 1 && card !== "JOKER";

export const cardName = (/** @type {string} */ card) => (card.length > 1 ? t(`card.${card}`) : card);

/** An answer given aloud has only its letter. @param {{text: string, letter: string}} answer */
export const answerWords = ({ text, letter }) => text || `${letter}…`;

/** @type {(board: {penalties: string}, letter: string) => number} */
export const penaltyOf = (board, letter) => Number(board.penalties[LETTERS.indexOf(letter)] ?? 0);

/** The cards that may be shown on this device. @param {Scene} scene */
export const heldCards = ({ concealed, hand }) => (concealed ? [] : (hand?.cards ?? []));

/** @type {(scene: Scene, ability: Hand["can"][number]) => boolean} */
export const can = ({ hand, seat, seats }, ability) => !!hand?.can.includes(ability) && !seats[seat ?? 0].bot;

/** @param {Scene} scene */
export const paceOf = ({ seats, seat }) => (seat === null ? undefined : seats[seat].pace) ?? "normal";

/** Whether this seat may answer out loud. @param {Scene} scene */
export const maySpeak = (scene) => scene.board.aloud || paceOf(scene) !== "normal";

/** A seat on this device that may start the countdown. @param {Scene} scene */
export function counter(scene) {
  if (can(scene, "call_count")) return scene.seat ?? undefined;
  return scene.beside.find(({ hand }) => hand.can.includes("call_count"))?.seat;
}

/** Whose move or answer the table is looking at. @param {Board["stage"]} stage */
export function subject(stage) {
  if ("claim" in stage) return stage.claim.seat;
  if (stage.type === "over") return stage.winners.length === 1 ? stage.winners[0] : null;
  return stage.type === "interval" ? stage.winner : stage.seat;
}

/** Whether to call this seat "you". @type {(scene: Scene, seat: number | null) => boolean} */
export const isYou = (scene, seat) => seat !== null && seat === scene.seat && !scene.shared;

/** A team's name takes a plural verb, so it has the words of "KEY.team", if there are any. @type {(scene: Pick<Scene, "seats">, seat: number, key: string) => string} */
export const wordsFor = ({ seats }, seat, key) =>
  seats[seat].people.length > 1 && t.has(`${key}.team`) ? `${key}.team` : key;

/**
 * Words about a seat, which is `{name}` in them. The player reads those of "KEY.you" about their own, if there are any.
 * @type {(scene: Scene, seat: number, key: string, values?: Record<string, string | number>) => string}
 */
export function about(scene, seat, key, values) {
  const isOwn = isYou(scene, seat) && t.has(`${key}.you`);
  return t(isOwn ? `${key}.you` : wordsFor(scene, seat, key), { name: scene.seats[seat].name, ...values });
}

/** @type {(scene: Scene, seats: number[]) => string} */
export const names = (scene, seats) => listed(seats.map((seat) => scene.seats[seat].name));

/** Why a round went to somebody who still held cards. @type {(scene: Scene, gift: Board["gifts"][0]) => string} */
export const giftWords = (scene, { giver, winner }) =>
  about(scene, giver, "gift", { winner: scene.seats[winner].name });

/** The steps since the deal, or since this device last missed something. @param {Scene} scene */
export function recentSteps({ history }) {
  const isStart = history.map(({ news }) => !news.length || news.some(({ type }) => type === "round_began"));
  return history.slice(Math.max(0, isStart.lastIndexOf(true)));
}
