// The host's own lists, and their choice among the deck's, kept on this device for the next evening.
import { recall, remember } from "../../../kit/memory.js";

/** @typedef {import("../../contract.js").Lobby} Lobby */
/** @typedef {import("../../../types/cracklist.js").Options} Options */
/** @typedef {{title: string, answers: string[]}} OwnList */
/** @typedef {{lists?: OwnList[], options?: Pick<Options, "levels" | "left_out">}} Shelf */

/** @returns {Shelf} */
export const shelf = () => recall("cracklist.shelf", {});

/** Returns whether it will outlast this tab. @param {Shelf} change */
export const shelve = (change) => remember("cracklist.shelf", { ...shelf(), ...change });

/** @param {Lobby} lobby */
export async function restore(lobby) {
  const { lists = [], options } = shelf();
  if (lists.length) await lobby.ask({ type: "set_lists", lists }, { quiet: true });
  if (!options) return;
  await lobby.ask(
    { type: "set_options", game: "cracklist", options: { ...lobby.room.options.cracklist, ...options } },
    { quiet: true },
  );
}
