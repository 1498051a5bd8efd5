// The albo d'oro of this device. Each change starts from what is stored, since another tab may have written since.
import { recall, remember } from "../../net/memory.js";
import { fromJson, toJson } from "./format.js";

/** @import { Albo } from "./book.js" */
/** What has been taken from a table, and so is not taken again once removed. @typedef {{code: string, games: number[], words: string[]}} Taken */

const KEY = "albo";
const TABLES_KEPT = 50;

/** One that cannot be read is set aside, not written over. @returns {Albo & {taken: Taken[]}} */
export function kept() {
  const stored = recall(KEY, /** @type {{taken?: Taken[]} | null} */ (null));
  try {
    if (stored) return { ...fromJson(stored), taken: stored.taken ?? [] };
  } catch {
    remember(`${KEY}.unread`, stored);
  }
  return { matches: [], words: [], taken: [] };
}

/** Returns whether it will outlast this tab. @param {Partial<ReturnType<typeof kept>>} change */
export function keep(change) {
  const albo = { ...kept(), ...change };
  return remember(KEY, { ...toJson(albo), taken: albo.taken.slice(-TABLES_KEPT) });
}
