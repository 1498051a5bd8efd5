// The words of the page. A folder keeps its own in locales/LANGUAGE.json, under flat keys:
//   "drew": {"one": "{name} draws a card", "other": "{name} draws {count} cards"}
// The form is chosen by the value `count`. A form named "0" is used for none.
import { FALLBACK_LANGUAGE, LANGUAGES } from "../locales/languages.js";
import { Store } from "../net/store.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, string | Record<string, string>>} Book */
/** @typedef {((key: string, values?: Values) => string) & {has: (key: string) => boolean}} Translator */

/** The screen's language. */
export const language = new Store(FALLBACK_LANGUAGE);

/** By folder and language, as in "games/cracklist:it". The root folder's name is empty. @type {Map<string, Book>} */
export const books = new Map();

/** Reads a folder's words, and the root's where it has none. @type {(folder: string) => Translator} */
export function translator(folder) {
  /** @param {string} key */
  const find = (key) => books.get(`${folder}:${language.value}`)?.[key] ?? books.get(`:${language.value}`)?.[key];
  /** @type {(key: string, values?: Values) => string} */
  const translate = (key, values = {}) => {
    const entry = find(key);
    if (entry === undefined) console.error(`No words for "${key}" in ${language.value}`);
    const words = typeof entry === "object" ? pluralForm(entry, Number(values.count)) : entry;
    return fillIn(words ?? key, values);
  };
  return Object.assign(translate, { has: (/** @type {string} */ key) => find(key) !== undefined });
}

export const t = translator("");

/** "Anna, Bruno and Carla". @param {readonly string[]} names */
export const listed = (names) => new Intl.ListFormat(LANGUAGES[language.value].tag).format(names);

/** @type {(forms: Record<string, string>, count: number) => string} */
function pluralForm(forms, count) {
  const category = new Intl.PluralRules(LANGUAGES[language.value].tag).select(count);
  return forms[count] ?? forms[category] ?? forms.other;
}

/** @type {(words: string, values: Values) => string} */
function fillIn(words, values) {
  return words.replace(/([^{]*)\{(\w+)\}(\.$|\.(?= ))?/g, (_, before, name, stop = "") => {
    const value = String(values[name] ?? "");
    // The full stop of "Anna & co." also ends the sentence.
    return LANGUAGES[language.value].join(before, value) + value + (value.endsWith(".") ? "" : stop);
  });
}
