// Between a table and the albo d'oro: its results and votes come in, and the family's words go out.
import { LANGUAGES } from "../../locales/languages.js";
import { api } from "../../net/api.js";
import { matchOf, merged, wordKey } from "./book.js";
import { isWord } from "./format.js";
import { keep, kept } from "./kept.js";

/** @import { GameView, RoomView, VotedWord, You } from "../../types/table.js" */
/** @import { Albo } from "./book.js" */

/** As many as `set_words` takes. */
const WORDS_SENT = 500;

/** The latest. */
export function wordsForTable() {
  const playable = kept().words.filter(({ language }) => Object.keys(LANGUAGES).includes(language));
  return /** @type {VotedWord[]} */ (playable.slice(-WORDS_SENT));
}

/** Exports are asked for one at a time, and none twice. */
let catchingUp = Promise.resolve();

/** Takes in whatever the table has that this device has not taken yet. @param {{room: RoomView, you: You, game: GameView | null}} update */
export function record({ room: { code, games, phase }, you, game }) {
  take(code, { matches: [], words: you.voted.filter(isWord) });
  // With no news, the game may have ended days ago, and only its export has the date.
  if (game?.outcome && game.players && game.news.length) {
    const result = { game: game.name, seats: game.players, outcome: game.outcome, at: new Date() };
    take(code, { matches: [matchOf(code, game.number, result)], words: [] });
  }
  const finished = phase === "playing" ? games - 1 : games;
  // What cannot be fetched is asked for again when the connection, or the game, next changes.
  catchingUp = catchingUp.then(() => catchUp(code, finished)).catch(() => {});
  return catchingUp;
}

/** @param {string} code @param {number} finished */
async function catchUp(code, finished) {
  const { games } = takenFrom(kept(), code);
  for (let number = 1; number <= finished; number++) {
    if (games.includes(number)) continue;
    const exported = await api(`tables/${code}/games/${number}`);
    take(code, { matches: [matchOf(code, number, { ...exported, at: new Date(exported.started) })], words: [] });
  }
}

/** @type {(albo: ReturnType<typeof kept>, code: string) => import("./kept.js").Taken} */
const takenFrom = ({ taken }, code) => taken.find((table) => table.code === code) ?? { code, games: [], words: [] };

/** @param {string} code @param {Albo} offered */
function take(code, offered) {
  const albo = kept();
  const before = takenFrom(albo, code);
  const matches = offered.matches.filter(({ number }) => !before.games.includes(number));
  const words = offered.words.filter((word) => !before.words.includes(wordKey(word)));
  if (!matches.length && !words.length) return;
  const after = {
    code,
    games: [...before.games, ...matches.map(({ number }) => number)],
    words: [...before.words, ...words.map(wordKey)],
  };
  keep({ ...merged(albo, { matches, words }), taken: [...albo.taken.filter((table) => table !== before), after] });
}
