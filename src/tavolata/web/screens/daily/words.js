import { objectionTo } from "../../games/cracklist/tableless/referee.js";
import { LANGUAGES } from "../../locales/languages.js";
import { language, translator } from "../../ui/words.js";
import { handOf, pointsOf, shedCount, worth } from "./game.js";

/** @import { Attempt, Game } from "./game.js" */

export const t = translator("screens/daily");

/** "mercoledì 6 gennaio". @param {string} date */
export function dayName(date) {
  const parts = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });
  return new Date(date).toLocaleDateString(LANGUAGES[language.value].tag, parts);
}

/** What came of an answer. @type {(attempt: Attempt, game: Game) => string} */
export function outcome({ ruling, card, isRepeat }, { lang }) {
  if (!ruling) return t("asking");
  if (card) return t("shed", { count: worth(card) });
  if (isRepeat) return t("repeat");
  const letter = ruling.letters[ruling.letters.length - 1];
  if (ruling.verdict === "valid" && letter) return t("not_held", { letter });
  return objectionTo(ruling, lang) || t("unlisted");
}

/** For a chat. It gives away no answer, nor the list and its letters. @param {Game} game */
export function boast(game) {
  const squares = handOf(game).map(({ answer }) => (answer ? "🟩" : "⬜"));
  const score = `${shedCount(game)}/${game.letters.length}, ${t("points", { count: pointsOf(game) })}`;
  const name = t(game.isPractice ? "boast.practice" : "boast", { day: dayName(game.date) });
  return `${name} ${squares.join("")} ${score}`;
}
