import { useRedraw } from "../ui/hooks.js";
import { useRef } from "../vendor/hooks.js";

/**
 * A game's options as the host wants them, and a way to change some, which resolves to whether the table agreed.
 * Each request replaces all the options, so it must also carry the changes that the server has yet to answer.
 * @template Options
 * @param {import("./contract.js").Lobby} lobby
 * @param {string} game
 * @returns {[Options, (change: Partial<Options>) => Promise<boolean>]}
 */
export function useOptions(lobby, game) {
  const redraw = useRedraw();
  const pending = useRef(/** @type {Partial<Options>[]} */ ([]));
  const wanted = () => Object.assign({}, lobby.room.options[game], ...pending.current);

  /** @param {Partial<Options>} change */
  async function setOptions(change) {
    pending.current.push(change);
    redraw();
    const refusal = await lobby.ask({ type: "set_options", game, options: wanted() });
    pending.current = pending.current.filter((other) => other !== change);
    redraw();
    return !refusal;
  }

  return [wanted(), setOptions];
}
