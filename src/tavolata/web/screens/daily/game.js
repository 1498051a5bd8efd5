// One go at a day's list: two minutes to shed eight letters. Pure.
import { penaltyOf } from "../../games/cracklist/scene.js";
import { BOARD } from "../../games/cracklist/tableless/referee.js";

/** @import { Ruling } from "../../games/cracklist/tableless/referee.js" */
/** @import { LanguageCode } from "../../locales/languages.js" */
/** It waits for the referee until it has a `ruling`. `card` is the one that it shed. @typedef {{text: string, ruling?: Ruling, card?: string, isRepeat?: boolean}} Attempt */
/** @typedef {{date: string, lang: LanguageCode}} Day */
/**
 * @typedef {object} Game
 * @property {string} date
 * @property {LanguageCode} lang
 * @property {string} list
 * @property {string} title
 * @property {string[]} letters
 * @property {boolean} isPractice
 * @property {number} endsAt By the device's own clock.
 * @property {string} draft Typed, and not sent yet.
 * @property {Attempt[]} attempts
 * @property {boolean} hasRung
 * @property {boolean} isSeen Whether its result has been shown.
 */

export const GAME_MS = 120_000;

/** @type {(daily: Pick<Game, "date" | "lang" | "list" | "title" | "letters">, isPractice: boolean, now: number) => Game} */
export function newGame(daily, isPractice, now) {
  return { ...daily, isPractice, endsAt: now + GAME_MS, draft: "", attempts: [], hasRung: false, isSeen: false };
}

/** @type {(game: Game, now: number) => number} */
export const timeLeft = ({ endsAt, hasRung }, now) => (hasRung ? 0 : Math.min(GAME_MS, Math.max(0, endsAt - now)));

/** @param {string} card */
export const worth = (card) => 1 + penaltyOf(BOARD, card);

/** Each card, with the answer that has shed it. @type {(game: Game) => {card: string, answer?: string}[]} */
export function handOf({ letters, attempts }) {
  return letters.map((card, at) => {
    const copy = at - letters.indexOf(card);
    return { card, answer: attempts.filter((attempt) => attempt.card === card)[copy]?.text };
  });
}

/** @param {Game} game */
export const shedCount = ({ attempts }) => attempts.filter(({ card }) => card).length;

/** @param {Game} game */
export const pointsOf = ({ attempts }) => attempts.reduce((sum, { card }) => sum + (card ? worth(card) : 0), 0);

/** The place of the first answer that waits for the referee, or -1. @param {Game} game */
export const awaited = ({ attempts }) => attempts.findIndex(({ ruling }) => !ruling);

/** @param {Game} game */
export const isOver = (game) => shedCount(game) === game.letters.length || (game.hasRung && awaited(game) < 0);

/** @param {Game} game */
export const saidIn = ({ attempts }) =>
  attempts.flatMap(({ card, ruling }) => (card && ruling ? ruling.canonical : []));

/** @type {(game: Game, draft: string, now: number) => Game} */
export const typed = (game, draft, now) => (timeLeft(game, now) ? { ...game, draft } : game);

/** @type {(game: Game) => Game} */
export function sent(game) {
  const text = game.draft.trim();
  return { ...game, draft: "", attempts: text ? [...game.attempts, { text }] : game.attempts };
}

/** What is typed at the bell is sent. @type {(game: Game) => Game} */
export const rung = (game) => ({ ...sent(game), hasRung: true });

/** A verdict counts whenever it comes, and only once. @type {(game: Game, at: number, ruling: Ruling) => Game} */
export function ruled(game, at, ruling) {
  if (at !== awaited(game)) return game;
  /** @type {Attempt} */
  const attempt = { ...game.attempts[at], ruling };
  if (ruling.verdict === "valid" && saidIn(game).includes(ruling.canonical)) {
    attempt.isRepeat = true;
  } else if (ruling.verdict === "valid") {
    const held = handOf(game).flatMap(({ card, answer }) => (answer ? [] : card));
    // The letter after an article comes last, and is the surer one.
    attempt.card = ruling.letters.filter((letter) => held.includes(letter)).pop();
  }
  return { ...game, attempts: game.attempts.map((one, place) => (place === at ? attempt : one)) };
}
