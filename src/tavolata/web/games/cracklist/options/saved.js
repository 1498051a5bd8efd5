// The host's own lists, and their choice among the deck's, kept on this device for the next evening.
import { api } from "../../../net/api.js";
import { recall, recallFor, remember } from "../../../net/memory.js";

/** @typedef {import("../../../types/cracklist.js").Options} Options */
/** @typedef {{title: string, answers: string[]}} OwnList */
/** @typedef {{lists?: OwnList[], options?: Pick<Options, "levels" | "left_out">}} Saved */

const KEY = "cracklist.shelf";
const LISTS_NEEDED = 3;

/** @returns {Saved} */
export const saved = () => recall(KEY, {});

/** Returns whether it will outlast this tab. @param {Saved} change */
export const save = (change) => remember(KEY, { ...saved(), ...change });

/** The preset that this device chose last at this table. @type {(room: {code: string}) => string | null} */
export const presetAt = ({ code }) => recallFor("preset.cracklist", code, null);

/**
 * A choice that leaves too few of the deck's lists was one evening's wish, and would keep the next table from starting.
 * @type {(options: NonNullable<Saved["options"]>, language: string) => Promise<boolean>}
 */
async function leavesEnough({ levels, left_out }, language) {
  if (!left_out.length) return levels.length > 0;
  /** @type {import("../../../types/table.js").ListInfo[]} */
  const deck = await api(`lists?lang=${language}`).catch(() => []);
  return deck.filter(({ id, level }) => levels.includes(level) && !left_out.includes(id)).length >= LISTS_NEEDED;
}

/** @param {import("../../contract.js").Lobby} lobby */
export async function restore({ room, ask }) {
  const { lists = [], options } = saved();
  // Lists that the table has already are not replaced, and a refusal is shown.
  if (lists.length && !room.lists.length) await ask({ type: "set_lists", lists });
  if (!options || !(await leavesEnough(options, room.language))) return;
  // Asked last, because the host may tap a preset while the deck is on its way.
  if (presetAt(room)) return;
  await ask(
    { type: "set_options", game: "cracklist", options: { ...room.options.cracklist, ...options } },
    { quiet: true },
  );
}
