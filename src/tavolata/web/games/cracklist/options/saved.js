// The host's own lists, and their choice among the deck's, kept on this device for the next evening.
import { recall, remember } from "../../../net/memory.js";

/** @typedef {import("../../../types/cracklist.js").Options} Options */
/** @typedef {{title: string, answers: string[]}} OwnList */
/** @typedef {{lists?: OwnList[], options?: Pick<Options, "levels" | "left_out">}} Saved */

const KEY = "cracklist.shelf";

/** @returns {Saved} */
export const saved = () => recall(KEY, {});

/** Returns whether it will outlast this tab. @param {Saved} change */
export const save = (change) => remember(KEY, { ...saved(), ...change });

/** @param {import("../../contract.js").Lobby} lobby */
export async function restore({ room, ask }) {
  const { lists = [], options } = saved();
  if (lists.length) await ask({ type: "set_lists", lists }, { quiet: true });
  if (!options) return;
  await ask(
    { type: "set_options", game: "cracklist", options: { ...room.options.cracklist, ...options } },
    { quiet: true },
  );
}
