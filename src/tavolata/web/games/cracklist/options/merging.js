// Making own lists, and adding them to those already there. Pure.
import { fold } from "../initials.js";

/** @typedef {import("./saved.js").OwnList} OwnList */

/** @param {string} text */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** As the server tells titles apart. @param {{title: string}} list */
export const keyOf = ({ title }) => fold(`x${tidy(title)}`).replace(/[.: ]+$/, "");

/** @type {(answers: string[], others: string[]) => string[]} */
function without(answers, others) {
  const known = new Set(others.map((answer) => answer.toLowerCase()));
  return answers.filter((answer) => !known.has(answer.toLowerCase()));
}

/** A title that is already there gains the new answers. @type {(old: OwnList[], added: OwnList[]) => OwnList[]} */
export function merged(old, added) {
  const lists = new Map(old.map((list) => [keyOf(list), list]));
  for (const list of added) {
    const { title, answers } = lists.get(keyOf(list)) ?? { title: list.title, answers: [] };
    lists.set(keyOf(list), { title, answers: [...answers, ...without(list.answers, answers)] });
  }
  return [...lists.values()];
}

/** The lists and answers of `mine` that `others` lacks. @type {(mine: OwnList[], others: OwnList[]) => OwnList[]} */
export function missing(mine, others) {
  const known = new Map(others.map((list) => [keyOf(list), list.answers]));
  return mine
    .map((list) => ({ title: list.title, answers: without(list.answers, known.get(keyOf(list)) ?? []) }))
    .filter((list) => list.answers.length || !known.has(keyOf(list)));
}

/**
 * `after` takes the place of `before`. Answers that the list has gained since `before` was seen stay.
 * @type {(lists: OwnList[], before: OwnList, after: OwnList) => OwnList[]}
 */
export function edited(lists, before, after) {
  const place = lists.findIndex((list) => keyOf(list) === keyOf(before));
  if (place < 0) return merged(lists, [after]);
  const gained = { title: after.title, answers: without(lists[place].answers, before.answers) };
  return merged(lists.slice(0, place), [after, gained, ...lists.slice(place + 1)]);
}

/**
 * Typed answers: one a line, or parted by commas if most new lines have them. One of `known` is never parted.
 * @type {(text: string, known?: string[]) => string[]}
 */
export function answersIn(text, known = []) {
  const whole = new Set(known);
  const lines = text
    .split(/[\n\t]/)
    .map(tidy)
    .filter(Boolean);
  const fresh = lines.filter((line) => !whole.has(line));
  const isRun = fresh.filter((line) => /[,;]/.test(line)).length * 2 > fresh.length;
  return lines.flatMap((line) => {
    if (whole.has(line)) return [line];
    const words = line.replace(/^(?:[-*•]|\d+[.)]) /, "");
    const parts = words.match(words.includes(";") ? /[^;]+/g : /(?:\([^()]*\)|[^,])+/g) ?? [];
    return isRun ? parts.map(tidy).filter(Boolean) : [words];
  });
}
