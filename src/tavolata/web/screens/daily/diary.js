// What a device keeps of the daily list: its latest games, and the points of every day. Pure.
import { pointsOf } from "./game.js";

/** @import { Day, Game } from "./game.js" */
/** `days` has the points by date, the better if both languages were played. Practice is not in it. @typedef {{version: number, games: Game[], days: Record<string, number>}} Diary */

/** @type {Diary} */
export const BLANK = { version: 1, games: [], days: {} };
export const PAST_DAYS = 28;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on the device's own calendar. */
export function today(now = new Date()) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @type {(date: string, count: number) => string} */
export const daysBefore = (date, count) => new Date(Date.parse(date) - count * DAY_MS).toISOString().slice(0, 10);

/** @type {(diary: Diary, day: Day) => Game | undefined} */
export const gameOf = ({ games }, { date, lang }) => games.find((game) => game.date === date && game.lang === lang);

/** A game that another tab has begun meanwhile stands. @type {(diary: Diary, game: Game, date: string) => Diary} */
export function begun(diary, game, date) {
  if (gameOf(diary, game)) return diary;
  const recent = diary.games.filter((one) => one.date >= daysBefore(date, PAST_DAYS));
  return changed({ ...diary, games: [...recent, game] }, game, (same) => same);
}

/** @type {(diary: Diary, day: Day, change: (game: Game) => Game) => Diary} */
export function changed(diary, day, change) {
  const before = gameOf(diary, day);
  if (!before) return diary;
  const game = change(before);
  const games = diary.games.map((one) => (one === before ? game : one));
  if (game.isPractice) return { ...diary, games };
  const points = Math.max(diary.days[game.date] ?? 0, pointsOf(game));
  return { ...diary, games, days: { ...diary.days, [game.date]: points } };
}

/** The days played in a row. Today's may be yet to come. @type {(diary: Diary, date: string) => number} */
export function streakOf({ days }, date) {
  const last = date in days ? date : daysBefore(date, 1);
  let count = 0;
  while (daysBefore(last, count) in days) count++;
  return count;
}

/** @param {Diary} diary */
export const bestOf = ({ days }) => Math.max(0, ...Object.values(days));
