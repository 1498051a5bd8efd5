// What the box's companion keeps, and how it deals red cards. Pure.

/** @import { LanguageCode } from "../../locales/languages.js" */
/** @typedef {{id: string, title: string, level: string, emoji?: string}} Topic */
/** @typedef {{name: string, rounds: number}} Player */
/**
 * @typedef {object} Evening
 * @property {number} version
 * @property {string} source The id of a preset, or "own".
 * @property {LanguageCode | null} lang Of the lists on the card.
 * @property {Topic[]} card
 * @property {Topic | null} chosen
 * @property {Record<string, number>} dealt When each list was last on a card, by language and id.
 * @property {Player[]} players
 */

/** @type {Evening} */
export const BLANK = { version: 1, source: "classic", lang: null, card: [], chosen: null, dealt: {}, players: [] };

const LEVELS = ["own", "easy", "medium", "hard"];
const PER_CARD = 3;
const EVENING_MS = 12 * 60 * 60 * 1000;

/**
 * The next red card: one's own lists first, then one of each level while each has fresh ones. A list comes back in an
 * evening only when all have been dealt, the earliest first.
 * @type {(evening: Evening, topics: Topic[], lang: LanguageCode, now: number, random?: () => number) => Evening}
 */
export function deal(evening, topics, lang, now, random = Math.random) {
  const dealt = Object.fromEntries(Object.entries(evening.dealt).filter(([, at]) => now - at < EVENING_MS));
  const key = (/** @type {Topic} */ { id }) => `${lang}:${id}`;
  const queue = topics
    .map((topic) => ({ topic, at: dealt[key(topic)] ?? 0, chance: random() }))
    .sort((one, other) => one.at - other.at || one.chance - other.chance)
    .map(({ topic }) => topic);
  const fresh = queue.filter((topic) => !dealt[key(topic)]);
  const byLevel = LEVELS.flatMap((level) =>
    fresh.filter((topic) => topic.level === level).slice(0, level === "own" ? PER_CARD : 1),
  );
  const card = [...new Set([...byLevel, ...queue])].slice(0, PER_CARD);
  card.sort((one, other) => LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level));
  for (const topic of card) dealt[key(topic)] = now;
  return { ...evening, lang, card, chosen: null, dealt };
}

/** @type {(players: Player[], name: string) => boolean} */
export const hasPlayer = (players, name) => players.some((one) => one.name.toLowerCase() === name.toLowerCase());

/** @type {(players: Player[], name: string, by: number) => Player[]} */
export const scored = (players, name, by) =>
  players.map((one) => (one.name === name ? { name, rounds: Math.max(0, one.rounds + by) } : one));
