// Italian and English. A folder keeps its words in locales/it.json and locales/en.json, under flat keys:
//   "drew": {"one": "{name} draws a card", "other": "{name} draws {count} cards"}
// The form is chosen by the value `count`. A form named "0" is used for none.
import { recall } from "./memory.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {((key: string, values?: Values) => string) & {has: (key: string) => boolean}} Translator */

const asked = recall("language", "") || navigator.languages.find((tag) => /^(it|en)\b/.test(tag));

/** The screen's language. @type {"it" | "en"} */
export let language = asked?.startsWith("it") ? "it" : "en";

/** @type {Map<string, Record<string, string | Record<string, string>>>} */
const books = new Map();
const folders = new Set();

/** @param {string} folder From web/, such as "workshop". The shell loads a game's. */
export async function loadWords(folder, wanted = language) {
  folders.add(folder);
  if (books.has(folder + wanted)) return;
  const response = await fetch(`/static/${folder && `${folder}/`}locales/${wanted}.json`);
  books.set(folder + wanted, await response.json());
}

/** @param {"it" | "en"} wanted */
export async function setLanguage(wanted) {
  await Promise.all(["", ...folders].map((folder) => loadWords(folder, wanted)));
  document.documentElement.lang = language = wanted;
}

/** Reads a folder's words, and the shell's where it has none. @type {(folder: string) => Translator} */
export function translator(folder) {
  const find = (/** @type {string} */ key) => books.get(folder + language)?.[key] ?? books.get(language)?.[key];
  /** @type {(key: string, values?: Values) => string} */
  const translate = (key, values = {}) => {
    let words = find(key);
    if (words === undefined) console.error(`No words for "${key}" in ${language}`);
    if (typeof words === "object") {
      const count = Number(values.count);
      words = words[count] ?? words[new Intl.PluralRules(language).select(count)] ?? words.other;
    }
    return (words ?? key).replace(/( a )?\{(\w+)\}/g, (_, to = "", name) => {
      const value = String(values[name] ?? "");
      // "Passa a Bruno", but "Passa ad Anna".
      return (to && language === "it" && /^a/i.test(value) ? " ad " : to) + value;
    });
  };
  return Object.assign(translate, { has: (/** @type {string} */ key) => find(key) !== undefined });
}

export const t = translator("");

/** "Anna, Bruno and Carla". @param {readonly string[]} names */
export const listed = (names) => new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names);
