// What the typed text and the tapped card mean together. Pure.
import { fold, initials, isTooEarly } from "./initials.js";
import { can, cardName, heldCards, isAction, LETTERS, maySpeak, penaltyOf, t } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * What a player has prepared.
 * @typedef {object} Entry
 * @property {string} text
 * @property {{card: string, copy: number} | null} tapped A card, and which of its copies.
 * @property {string} jokerLetter
 * @property {boolean} wantsToType At a table that answers out loud.
 * @property {boolean} hasTried Play was pressed, so the text is whole even if it is short.
 */

/** The card to raise, and a note for the player. A fault stops the move, and a doubt, which rests on a guess, does not. @typedef {{card?: string, letter?: string, note: string, isFault?: boolean, isDoubt?: boolean}} Plan */

/** @type {Entry} */
export const BLANK = { text: "", tapped: null, jokerLetter: "", wantsToType: false, hasTried: false };

const bare = (/** @type {string} */ text) => fold(text).replace(/[^\p{L}\d]/gu, "");

/** @type {(one: string, other: string) => boolean} */
export const isSameText = (one, other) => bare(one) === bare(other);

/** @type {(scene: Scene, entry: Entry) => boolean} */
export const isAloud = (scene, { text }) => maySpeak(scene) && !text.trim();

/** @type {(scene: Scene, entry: Entry) => string | undefined} */
const tappedCard = (scene, { tapped }) => heldCards(scene).find((card) => card === tapped?.card);

/** A tapped letter is put back once the text plainly starts with another that is held. @type {(scene: Scene, entry: Entry, text: string) => Entry} */
export function afterTyping(scene, entry, text) {
  const tapped = entry.tapped?.card ?? "";
  const letters = isTooEarly(text, scene.language) ? [] : (initials(text, scene.language) ?? []);
  const fitsAnother = !letters.includes(tapped) && letters.some((letter) => heldCards(scene).includes(letter));
  return { ...entry, text, hasTried: false, tapped: tapped.length === 1 && fitsAnother ? null : entry.tapped };
}

/** Where everybody answers out loud, a tap on a letter plays it. Otherwise it picks the card up, or puts it back. @type {(scene: Scene, entry: Entry, card: string, copy: number) => {entry: Entry, isPlayed: boolean}} */
export function afterTap(scene, entry, card, copy) {
  const isSpoken = scene.board.aloud && isAloud(scene, entry) && !entry.wantsToType;
  const isPlayed = isSpoken && card.length === 1 && can(scene, "play");
  const isAgain = entry.tapped?.card === card && entry.tapped.copy === copy;
  return { entry: { ...entry, tapped: isAgain && !isPlayed ? null : { card, copy }, hasTried: false }, isPlayed };
}

/** @type {(scene: Scene, entry: Entry) => Plan} */
export function planOf(scene, entry) {
  const tapped = tappedCard(scene, entry);
  return tapped && isAction(tapped) ? actionPlan(scene, tapped) : answerPlan(scene, entry, tapped);
}

/** @type {(scene: Scene, card: string) => Plan} */
function actionPlan(scene, card) {
  const isLast = heldCards(scene).length === 1;
  const keys = [isLast && `does.${card}.last`, scene.board.playing.length === 2 && `does.${card}.two`];
  const key = keys.find((one) => one && t.has(one)) || `does.${card}`;
  return { card, note: t(key), isFault: isLast && card === "CRACK" };
}

/** @type {(scene: Scene, entry: Entry, tapped?: string) => Plan} */
function answerPlan(scene, entry, tapped) {
  const { board, language } = scene;
  const { hasTried, jokerLetter } = entry;
  const held = heldCards(scene);
  const text = entry.text.trim();
  const letters = initials(text, language);
  const card = tapped ?? (letters ? [...letters, "JOKER"].find((one) => held.includes(one)) : undefined);
  const named = (letters ?? LETTERS).includes(jokerLetter) ? jokerLetter : letters?.[0];
  const letter = card === "JOKER" ? named : card;
  const isWhole = hasTried || !isTooEarly(text, language);
  /** @type {(key: string) => Plan} */
  const fault = (key) => ({ card, note: t(key), isFault: true });
  /** @type {(key: string) => Plan} */
  const doubt = (key) => ({ card, letter, note: t(key, { letter: letter ?? letters?.[0] ?? "" }), isDoubt: true });

  if (!text && hasTried && !maySpeak(scene)) return fault("note.type");
  if (!text && hasTried && !card) return fault("note.aloud");
  if (!card && text && isWhole) return letters ? doubt("note.not_held") : { note: t("note.spoken") };
  if (!card) return { note: idleNote(scene) };
  if (!letter) return isAloud(scene, entry) && hasTried ? fault("joker.letter") : { card, note: t("does.JOKER") };
  if (isWhole && letters && !letters.includes(letter)) return doubt("note.mismatch");
  if (letters && letters.indexOf(letter) > 0) return { card, letter, note: t("note.article", { letter }) };
  const count = held.length > 1 ? penaltyOf(board, letter) : 0;
  return { card, letter, note: t(card === "JOKER" ? "note.joker" : "note.letter", { letter, count }) };
}

/** @param {Scene} scene */
function idleNote(scene) {
  if (can(scene, "call_count")) return t("note.overdue");
  if (can(scene, "pass") && !can(scene, "play")) return t("does.CRACK.last");
  if (can(scene, "play") && maySpeak(scene) && !scene.board.aloud) return tradeNote(scene) || t("note.either");
  const mode = scene.board.aloud ? "aloud" : "type";
  return tradeNote(scene) || t(can(scene, "play") ? `note.${mode}` : `note.${mode}.ahead`);
}

/** What a swap of one card gave and got, until the hand changes again. @param {Scene} scene */
function tradeNote({ hand, seat, concealed, history }) {
  if (!hand?.trade || concealed) return "";
  const swap = history.filter(({ news }) => news.some(({ type }) => type === "one_card_swapped")).pop();
  const afterSwap = swap?.hands.find((one) => one.seat === seat)?.hand ?? hand;
  if (String(afterSwap.cards) !== String(hand.cards)) return "";
  return t("traded", { gave: cardName(hand.trade.gave), got: cardName(hand.trade.got) });
}

/** Only what the player has chosen names a card or a letter. A swap needs more answers, so it has no move. @type {(scene: Scene, entry: Entry) => import("../../types/cracklist.js").Move | null} */
export function moveOf(scene, entry) {
  const { text, jokerLetter } = entry;
  const card = tappedCard(scene, entry);
  if (card === "SWAP") return null;
  if (card === "CRACK" || card === "STOP" || card === "REVERSE") return { type: "discard", card };
  const plan = planOf(scene, entry);
  if (plan.card === "JOKER" && plan.letter === jokerLetter)
    return { type: "answer", card: "JOKER", text, letter: jokerLetter };
  return { type: "answer", card, text };
}

/** For each card of `now`, whether `before` lacked it. @type {(before: readonly string[], now: readonly string[]) => boolean[]} */
export function newCards(before, now) {
  const unmatched = [...before];
  return now.map((card) => {
    const at = unmatched.indexOf(card);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}
