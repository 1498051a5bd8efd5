// A creature as the numbers of its head, body and feet, and what it is called. No DOM.
import { CREATURE_COUNT } from "../../art/creatures.js";
import { translator } from "../../ui/words.js";

/** @typedef {readonly number[]} Parts */

const t = translator("screens/workshop");

export const KINDS = /** @type {const} */ (["head", "body", "feet"]);
export const NUMBERS = [...Array(CREATURE_COUNT).keys()];

/** One of the sixteen creatures. @param {number} number */
export const whole = (number) => KINDS.map(() => number);

/** @param {Parts} parts */
export const isWhole = (parts) => new Set(parts).size === 1;

/** With the next (1) or the previous (-1) part at one place. @type {(parts: Parts, place: number, by: number) => Parts} */
export const turned = (parts, place, by) =>
  parts.map((number, at) => (at === place ? (number + by + CREATURE_COUNT) % CREATURE_COUNT : number));

/** @type {(numbers: number[], random?: () => number) => number[]} */
export const shuffled = (numbers, random = Math.random) =>
  numbers
    .map((number) => [random(), number])
    .sort(([a], [b]) => a - b)
    .map(([, number]) => number);

/** "a tutu". @type {(place: number, number: number) => string} */
export const partName = (place, number) => t(`names.${KINDS[place]}`).split(",")[number];

/** Each of the sixteen has its own name, and a mix is named for its parts. @param {Parts} parts */
export function nameOf(parts) {
  const [head, body, feet] = parts.map((number, place) => partName(place, number));
  return isWhole(parts) ? t("creatures").split(",")[parts[0]] : t("mixed", { head, body, feet });
}
