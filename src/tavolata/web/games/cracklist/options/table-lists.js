// The table's own lists, as its host sees and changes them. The room tells only their titles.
import { api } from "../../../net/api.js";
import { useLayoutEffect, useRef, useState } from "../../../vendor/hooks.js";
import { merged, missing } from "./merging.js";
import { save, saved } from "./saved.js";

/** @typedef {import("./saved.js").OwnList} OwnList */
/** Rejects with the cause. @typedef {(change: (lists: OwnList[]) => OwnList[]) => Promise<void>} Change */

/** Just under the largest message that a socket takes. The server would hang up on a much larger one, and say nothing. */
const MAX_BYTES = 1_000_000;

/** @param {Blob} blob */
export function requireSendable({ size }) {
  if (size > MAX_BYTES) throw { code: "lists_too_large", detail: { limit: 512 } };
}

/** `lists` is null until they have come. @param {import("../../contract.js").Lobby} lobby */
export function useTableLists({ room, token, ask }) {
  const [lists, setLists] = useState(/** @type {OwnList[] | null} */ (room.lists.length ? null : []));
  const [fault, setFault] = useState(/** @type {import("../../../net/api.js").Problem | null} */ (null));
  const [isUnsaved, setUnsaved] = useState(false);
  const asked = useRef(0);

  /** @returns {Promise<OwnList[]>} */
  async function load() {
    const turn = ++asked.current;
    const now = await api(`tables/${room.code}/lists`, { token });
    if (turn === asked.current) setLists(now);
    setFault(null);
    return now;
  }
  useLayoutEffect(() => void load().catch(setFault), [JSON.stringify(room.lists)]);

  /** It starts from what the table holds now, which another device may have changed. @type {Change} */
  async function change(apply) {
    const before = await load();
    const wanted = apply(before);
    requireSendable(new Blob([JSON.stringify(wanted)]));
    const refusal = await ask({ type: "set_lists", lists: wanted }, { quiet: true });
    if (refusal) throw refusal;
    const after = await load().catch(() => wanted);
    // What only this device had is not the table's to erase.
    setUnsaved(!save({ lists: merged(after, missing(missing(saved().lists ?? [], before), wanted)) }));
  }

  return { lists, fault, isUnsaved, load, change };
}
