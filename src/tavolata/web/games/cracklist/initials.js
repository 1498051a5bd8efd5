// A guess at the card that a typed answer will take, to raise it meanwhile. The server chooses the card that is played.
import { LANGUAGES } from "../../locales/languages.js";

/** @typedef {import("../../locales/languages.js").LanguageCode} LanguageCode */

/** @type {Record<string, string>} */
const UNSPLIT = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ħ: "h", ß: "ss" };

/** Lower case, with no accents, single spaces, and no marks before the first word. @param {string} text */
export const fold = (text) =>
  text
    .replace(/[’‘`´ʼ]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]|^[^\p{L}\d]+/gu, "")
    .replace(/[^ -~]/g, (letter) => UNSPLIT[letter] ?? letter)
    .replace(/\s+/g, " ");

/**
 * The letters that an answer may be played with, the surest first: an article counts only if it belongs to a name.
 * Null if there is no telling, as with a number.
 * @type {(text: string, language: LanguageCode) => string[] | null}
 */
export function initials(text, language) {
  const whole = fold(text);
  const rest = fold(whole.replace(LANGUAGES[language].article, "")) || whole;
  const letters = [rest[0], whole[0]];
  if (!letters.every((letter) => /^[a-z]$/.test(letter))) return null;
  // "To run" is an R among verbs, and "To Kill a Mockingbird" a T among books.
  if (/^to \S+ \S/.test(whole)) letters.reverse();
  return [...new Set(letters.map((letter) => letter.toUpperCase()))];
}

/** Whether all that is typed so far may yet be an article. @type {(text: string, language: LanguageCode) => boolean} */
export function isTooEarly(text, language) {
  const whole = fold(text).trim();
  return whole.length < 3 || !`${whole} `.replace(LANGUAGES[language].article, "").trim();
}
