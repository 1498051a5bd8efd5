// A head is given: find the body, and then the feet, that bear its number. No DOM.
import { translator } from "../../ui/words.js";
import { KINDS, NUMBERS, nameOf, shuffled, whole } from "./mix.js";

/**
 * @typedef {object} Puzzle
 * @property {number} number
 * @property {number} place Which part is wanted: 1 for the body, 2 for the feet, 3 once it is solved.
 * @property {number[]} pieces The numbers on offer.
 * @property {number[]} tried The wrong ones that were tried, the latest first.
 */

const t = translator("screens/workshop");
const DECOYS = 3;

/** For a creature not yet found, or else any but the last. @type {(found: number[], last?: number, random?: () => number) => Puzzle} */
export function newPuzzle(found, last, random) {
  const missing = NUMBERS.filter((number) => !found.includes(number));
  const [number] = shuffled(missing.length ? missing : allBut(last), random);
  return ask(number, 1, random);
}

/** @type {(puzzle: Puzzle, piece: number, random?: () => number) => Puzzle} */
export function tryPiece(puzzle, piece, random) {
  if (piece === puzzle.number) return ask(piece, puzzle.place + 1, random);
  return { ...puzzle, tried: [piece, ...puzzle.tried] };
}

/** @param {Puzzle} puzzle */
export const isSolved = ({ place }) => place === KINDS.length;

/** The parts found so far, then the last one tried. Null stands for a gap. @param {Puzzle} puzzle */
export function wornParts({ number, place, tried }) {
  const worn = [...Array(place).fill(number), tried[0]];
  return KINDS.map((_, at) => /** @type {number | null} */ (worn[at] ?? null));
}

/** @param {Puzzle} puzzle */
export function captionOf(puzzle) {
  const { number, place, tried } = puzzle;
  if (isSolved(puzzle)) return t("found", { name: nameOf(whole(number)) });
  if (tried.length) return t("wrong", { tried: tried[0] + 1, number: number + 1 });
  return t(`find.${KINDS[place]}`, { number: number + 1 });
}

/** @param {number} [number] */
const allBut = (number) => NUMBERS.filter((other) => other !== number);

/** @type {(number: number, place: number, random?: () => number) => Puzzle} */
function ask(number, place, random) {
  const decoys = shuffled(allBut(number), random).slice(0, DECOYS);
  return { number, place, pieces: shuffled([number, ...decoys], random), tried: [] };
}
