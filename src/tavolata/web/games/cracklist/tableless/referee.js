// Asking the referee with no table, and putting its answer into words.
import { api } from "../../../net/api.js";
import { initials } from "../initials.js";
import { t } from "../scene.js";
import { whyNot } from "../story.js";

/** @import { LanguageCode } from "../../../locales/languages.js" */
/** @typedef {{answer: string, verdict: "valid" | "invalid" | "unknown", reason: string, canonical: string, letters: string[], known_as?: string}} Ruling */
/** A list of the deck by its id, or one's own by its title, with its `answers`. @typedef {{lang: LanguageCode, list: string, answers?: string[]}} Asked */

export const LONGEST_ANSWER = 80;
const EXAMPLES = 5;

/** What a card needs of a board: the penalties of the rulebook, from A to Z. */
export const BOARD = { penalties: "00000000022102103000121333" };

/** @type {(asked: Asked, answer: string, said?: string[]) => Promise<Ruling>} */
export const judge = ({ lang, list, answers }, answer, said) => api("judge", { lang, list, answers, answer, said });

/** @type {(asked: Asked, letter: string) => Promise<string[]>} */
export async function examples({ lang, list, answers }, letter) {
  if (!answers) return api(`lists/${list}/examples?lang=${lang}&letter=${letter}`);
  const names = answers.flatMap((answer) => answer.split("|").map((name) => name.trim()));
  return names.filter((name) => initials(name, lang)?.includes(letter)).slice(0, EXAMPLES);
}

/** Why an answer is wrong or in doubt. Nothing for one that is right, or that the list only lacks. @type {(ruling: Ruling, lang: LanguageCode) => string} */
export function objectionTo({ answer, verdict, reason, known_as }, lang) {
  if (verdict === "valid" || reason === "unlisted") return "";
  return whyNot({ language: lang }, reason, { letter: "", text: answer, known_as });
}

/** @param {string} level */
export const levelName = (level) => t(`level.${level}`);
