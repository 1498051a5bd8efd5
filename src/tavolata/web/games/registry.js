// The games on offer, in order. Each has a folder here (see contract.d.ts) and "blurb.NAME" among the root's words.
import { BittenCreatures, LetterCards } from "../art/covers.js";
import { loadStyle, loadWords } from "../ui/loading.js";
import { t, translator } from "../ui/words.js";

/** `bots` join a game that is started alone. @type {Record<string, {title: string, seats: string, bots: number, Cover: import("../vendor/preact.js").ComponentType}>} */
export const GAMES = {
  cracklist: { title: "Crack List", seats: "2–8", bots: 2, Cover: LetterCards },
  gnammotti: { title: "Gnammotti", seats: "2–6", bots: 2, Cover: BittenCreatures },
};

/**
 * By game, the options that are off for other programs and that this page turns on: at each table that it opens, and
 * with each preset.
 * @type {Record<string, Record<string, unknown> | undefined>}
 */
export const PAGE_OPTIONS = { cracklist: { call_bluffs: true, keeps: 2 } };

/** @type {(name: string) => Promise<import("./contract.js").Game>} */
export async function loadGame(name) {
  const folder = `games/${name}`;
  const style = loadStyle(`${folder}/game.css`);
  const [module] = await Promise.all([import(`./${name}/game.js`), loadWords(folder), style]);
  return module.default;
}

/** A problem in the player's words, from the game's own or the root's. @type {(problem: import("../net/api.js").Problem, game?: string) => string} */
export function explain({ code, message, detail }, game) {
  const words = translator(`games/${game}`);
  const card = `card.${detail?.card}`;
  const values = words.has(card) ? { ...detail, card: words(card) } : detail;
  return words.has(`error.${code}`) ? words(`error.${code}`, values) : (message ?? t("error.bad_message"));
}
