// The albo d'oro as JSON, on the device and in a file. Pure. docs/albo.md describes it.

/** @import { Albo } from "./book.js" */

const FORMAT = "tavolata-albo";
const VERSION = 1;
const MAX_FILE_MB = 4;

/** Why something is not an albo that can be read. Its `message` is the key of the words that say so. */
export class Unreadable extends Error {
  /** @param {string} key @param {Record<string, number>} values */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
  }
}

/** @type {(value: any, most: number) => boolean} */
const isText = (value, most) =>
  typeof value === "string" && !!value && [...value].length <= most && !/\p{Cs}/u.test(value);

/** @type {(value: any, below?: number) => boolean} */
const isCount = (value, below = Infinity) => Number.isInteger(value) && value >= 0 && value < below;

/** @type {(value: any, isItem: (item: any) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @param {any} person */
const isPerson = (person) =>
  isText(person?.name, 80) && isListOf(person.avatar, (part) => isCount(part, 16)) && person.avatar.length === 3;

/** @param {any} seat */
const isSeat = (seat) => isListOf(seat?.players, isPerson) && seat.players.length > 0 && typeof seat.bot === "boolean";

/** @param {any} match */
const isMatch = (match) =>
  isText(match?.table, 32) &&
  isCount(match.number) &&
  /^\d{4}-\d\d-\d\dT/.test(match.at) &&
  !Number.isNaN(Date.parse(match.at)) &&
  isText(match.game, 32) &&
  ["won", "drawn", "stopped"].includes(match.reason) &&
  isCount(match.turns) &&
  isListOf(match.seats, isSeat) &&
  isListOf(match.winners, (seat) => isCount(seat, match.seats.length));

/** Within what `set_words` takes. @param {any} word */
export const isWord = (word) => isText(word?.language, 8) && isText(word.list, 100) && isText(word.text, 80);

/** @param {Albo} albo */
export const toJson = ({ matches, words }) => ({ format: FORMAT, version: VERSION, matches, words });

/** Throws `Unreadable`. @type {(json: any) => Albo} */
export function fromJson(json) {
  if (json?.format !== FORMAT) throw new Unreadable("file.other");
  if (json.version > VERSION) throw new Unreadable("file.newer");
  const { version, matches, words } = json;
  if (version !== VERSION || !Array.isArray(matches) || !Array.isArray(words)) throw new Unreadable("file.damaged");
  const badMatch = matches.findIndex((match) => !isMatch(match));
  if (badMatch >= 0) throw new Unreadable("file.bad_match", { number: badMatch + 1 });
  const badWord = words.findIndex((word) => !isWord(word));
  if (badWord >= 0) throw new Unreadable("file.bad_word", { number: badWord + 1 });
  return { matches, words };
}

/** Rejects with `Unreadable`. @param {Blob} file */
export async function fromFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Unreadable("file.too_large", { limit: MAX_FILE_MB });
  let json;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    throw new Unreadable("file.unreadable");
  }
  return fromJson(json);
}
