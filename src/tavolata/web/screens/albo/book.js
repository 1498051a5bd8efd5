// What the albo d'oro holds, and what follows from it. Pure. docs/albo.md describes the format.

/** @import { Outcome, Player } from "../../types/table.js" */

/** @typedef {{name: string, avatar: readonly number[]}} Person */
/** A person, a team or, with `bot`, one bot. @typedef {{players: Person[], bot: boolean}} Seat */
/** @typedef {Outcome & {table: string, number: number, at: string, game: string, seats: Seat[]}} Match */
/** @typedef {{language: string, list: string, text: string}} Word */
/** @typedef {{matches: Match[], words: Word[]}} Albo */
/** `practice` counts the wins against bots alone. @typedef {Person & {wins: number, played: number, practice: number}} Standing */
/** @typedef {{day: Date, matches: Match[]}} Evening */

/** A game that ends before this hour belongs to the evening before. */
const DAWN = 5;

/** Equal for two names that one table would not tell apart. @param {string} name */
const nameKey = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s]/g, "");

/** The same on every device. A table's code may be given out again, so it takes more than that. @param {Match} match */
export const matchKey = ({ table, number, game, turns }) => [table, number, game, turns].join(" ");

/** @param {Word} word */
export const wordKey = ({ language, list, text }) => JSON.stringify([language, list, text.toLowerCase()]);

/**
 * From what the wire, or an export, says of a finished game. A win is the people's, even if a bot stood in for them.
 * @type {(table: string, number: number, result: {game: string, seats: readonly Player[], outcome: Outcome, at: Date}) => Match}
 */
export function matchOf(table, number, { game, seats, outcome: { reason, winners, turns }, at }) {
  const sides = seats.map((seat) => {
    const people = seat.people ?? [];
    const players = (people.length ? people : [seat]).map(({ name, avatar }) => ({ name, avatar }));
    return { players, bot: !!seat.bot && !people.length };
  });
  return { table, number, at: at.toISOString(), game, reason, winners, turns, seats: sides };
}

/** All of the first, and what only the second has. Matches are in order of time. @type {(albo: Albo, other: Partial<Albo>) => Albo} */
export function merged(albo, { matches = [], words = [] }) {
  return {
    matches: distinct([...albo.matches, ...matches], matchKey).sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    words: distinct([...albo.words, ...words], wordKey),
  };
}

/** @type {<Item>(items: Item[], keyOf: (item: Item) => string) => Item[]} */
function distinct(items, keyOf) {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** The seats that the table's own score gives a win. @param {Match} match */
export const winnersOf = ({ reason, winners, seats }) => (reason === "drawn" ? [] : winners.map((at) => seats[at]));

/** Whether it was stopped before anybody had won. @param {Match} match */
export const isUnfinished = ({ reason, winners }) => reason === "stopped" && !winners.length;

/** People only, each with their latest name and creature, the most wins first. @type {(matches: Match[]) => Standing[]} */
export function standings(matches) {
  /** @type {Map<string, Standing>} */
  const people = new Map();
  for (const match of matches.filter((one) => !isUnfinished(one))) {
    const seats = match.seats.filter(({ bot }) => !bot);
    const isPractice = seats.length === 1;
    for (const seat of seats) {
      const won = Number(winnersOf(match).includes(seat));
      for (const { name, avatar } of seat.players) {
        const { wins = 0, played = 0, practice = 0 } = people.get(nameKey(name)) ?? {};
        const counts = isPractice
          ? { wins, played, practice: practice + won }
          : { wins: wins + won, played: played + 1, practice };
        people.set(nameKey(name), { name, avatar, ...counts });
      }
    }
  }
  return [...people.values()].sort((a, b) => b.wins - a.wins || b.played - a.played || b.practice - a.practice);
}

/** The latest first, by this device's calendar. @type {(matches: Match[]) => Evening[]} */
export function evenings(matches) {
  /** @type {Map<number, Evening>} */
  const days = new Map();
  for (const match of matches) {
    const at = new Date(match.at);
    const day = new Date(at.getFullYear(), at.getMonth(), at.getDate() - Number(at.getHours() < DAWN));
    const evening = days.get(day.getTime()) ?? { day, matches: [] };
    evening.matches.push(match);
    days.set(day.getTime(), evening);
  }
  return [...days.values()].reverse();
}
