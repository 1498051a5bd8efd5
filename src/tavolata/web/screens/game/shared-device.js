// Several seats on one device: whose cards it shows, and the clock that waits behind the curtain.
import { Button } from "../../ui/controls.js";
import { useRedraw } from "../../ui/hooks.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { sceneOf } from "./scene.js";

/** @import { Game, Scene } from "../../games/contract.js" */
/** @typedef {import("../table/table.js").Table} Table */
/** Shows a seat's cards until the device turns to another seat, or with null hides them. @typedef {(seat: number | null) => void} Reveal */

/** @type {(table: Table, game: import("../../types/table.js").GameView, rules: Game) => [Scene, Reveal]} */
export function useScene(table, game, rules) {
  const redraw = useRedraw();
  const lastSeat = useRef(/** @type {number | null} */ (null));
  const revealed = useRef(/** @type {number | null} */ (null));
  const open = sceneOf(table, game, lastSeat.current);
  lastSeat.current = open.seat;
  if (revealed.current !== open.seat) revealed.current = null;
  /** @type {Reveal} */
  function reveal(seat) {
    revealed.current = seat;
    lastSeat.current = seat ?? open.seat;
    redraw();
  }
  return [{ ...open, concealed: open.shared && !!rules.needsHand && revealed.current === null }, reveal];
}

/** Asks the server to hold the clock while the curtain is down. @type {(table: Table, scene: Scene, isDown: boolean) => void} */
export function useCurtainClock({ tell }, { wait }, isDown) {
  const decision = wait?.decision;
  useLayoutEffect(() => {
    if (!isDown) return;
    tell({ type: "curtain", decision, lifted: false });
    return () => tell({ type: "curtain", decision, lifted: true });
  }, [isDown, decision]);
}

/** While the game waits for somebody else, each owner may look at their cards. @param {{scene: Scene, onReveal: Reveal}} props */
export function Peek({ scene: { seat, seats, beside, concealed }, onReveal }) {
  if (seat === null) return null;
  const owners = [seat, ...beside.map((other) => other.seat)].sort((one, other) => one - other);
  const show = (/** @type {number} */ owner) =>
    h(Button, { key: owner, onPress: () => onReveal(owner) }, t("peek.show", { name: seats[owner].name }));
  const hide = h(Button, { onPress: () => onReveal(null) }, t("peek.hide", { name: seats[seat].name }));
  return h("div", { class: "shell-peek" }, concealed ? owners.map(show) : hide);
}
