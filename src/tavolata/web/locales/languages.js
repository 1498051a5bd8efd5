// The languages of the page. Each has a file of words in every `locales` folder.

/**
 * @typedef {object} Language
 * @property {string} name In the language itself.
 * @property {string} tag For plurals, lists of names and speech.
 * @property {(before: string, value: string) => string} join Mends the words that come just before a value.
 * @property {RegExp} article What an answer, folded, may start with that is not yet the answer.
 */

const FOREIGN_ARTICLE = "(the|les|el|los|las|der|das) ";

/** @satisfies {Record<string, Language>} */
export const LANGUAGES = {
  it: {
    name: "Italiano",
    tag: "it-IT",
    // "Tocca a Bruno", but "Tocca ad Anna".
    join: (before, value) => (/^a/i.test(value) ? before.replace(/ a $/, " ad ") : before),
    article: new RegExp(
      `^((il|lo|la|gli|le|una|an|l) |(l|un|gl) ?'|uno? (?!due\\b)|i (?!(am|love|want|will)\\b)|a (?=[a-z]{2,}[^aeiou\\W]\\b)|${FOREIGN_ARTICLE})`,
    ),
  },
  en: {
    name: "English",
    tag: "en-GB",
    join: (before) => before,
    article: new RegExp(`^((a|an|il|la|le|to) |l'|${FOREIGN_ARTICLE})`),
  },
};

/** @typedef {keyof typeof LANGUAGES} LanguageCode */

export const LANGUAGE_CODES = /** @type {LanguageCode[]} */ (Object.keys(LANGUAGES));

/** For a browser that asks for none of them. @type {LanguageCode} */
export const FALLBACK_LANGUAGE = "en";
