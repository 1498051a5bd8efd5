// Adding own lists to those already there. Pure.
import { fold } from "../initials.js";

/** @typedef {import("./saved.js").OwnList} OwnList */

/** As the server tells titles apart. @param {{title: string}} list */
export const keyOf = ({ title }) => fold(`x${title.trim()}`).replace(/[.: ]+$/, "");

/** A title that is already there gains the new answers. @type {(old: OwnList[], added: OwnList[]) => OwnList[]} */
export function merged(old, added) {
  const lists = new Map(old.map((list) => [keyOf(list), list]));
  for (const list of added) {
    const { title, answers } = lists.get(keyOf(list)) ?? { title: list.title, answers: [] };
    const known = new Set(answers.map((answer) => answer.toLowerCase()));
    const fresh = list.answers.filter((answer) => !known.has(answer.toLowerCase()));
    lists.set(keyOf(list), { title, answers: [...answers, ...fresh] });
  }
  return [...lists.values()];
}
