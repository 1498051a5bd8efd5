// Where the lists come from: the deck, as a preset narrows it, and those saved on this device.
import { saved } from "../../games/cracklist/options/saved.js";
import { api } from "../../net/api.js";

/** @import { LanguageCode } from "../../locales/languages.js" */
/** @import { Topic } from "./evening.js" */
/** @typedef {{lang: LanguageCode, deck: Topic[], presets: {id: string, title: string, options: {levels: string[], left_out: string[]}}[]}} Catalogue */

/** @type {(lang: LanguageCode) => Promise<Catalogue>} */
export async function fetchCatalogue(lang) {
  const [lists, presets] = await Promise.all([api(`lists?lang=${lang}`), api(`presets?game=cracklist&lang=${lang}`)]);
  const deck = lists.map((/** @type {Topic} */ { id, title, level, emoji }) => ({ id, title, level, emoji }));
  return { lang, deck, presets };
}

/** @returns {Topic[]} */
export const ownTopics = () => (saved().lists ?? []).map(({ title }) => ({ id: `own:${title}`, title, level: "own" }));

/** The deck follows one's own lists, for when they run out. @type {(catalogue: Catalogue, source: string) => Topic[]} */
export function topicsOf({ deck, presets }, source) {
  const options = presets.find(({ id }) => id === source)?.options;
  if (!options) return [...ownTopics(), ...deck];
  return deck.filter(({ id, level }) => options.levels.includes(level) && !options.left_out.includes(id));
}

/** @type {(topic: Topic, lang: LanguageCode) => import("../../games/cracklist/tableless/referee.js").Asked} */
export function asked({ id, title, level }, lang) {
  if (level !== "own") return { lang, list: id };
  return { lang, list: title, answers: saved().lists?.find((own) => own.title === title)?.answers ?? [] };
}
