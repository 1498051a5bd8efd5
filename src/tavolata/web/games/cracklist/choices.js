// The moves that take several taps: sharing out a penalty, and a swap.
import { Button, flags } from "../../ui/controls.js";
import { ownSound } from "../../ui/effects.js";
import { useDraft, useLock } from "../../ui/hooks.js";
import { SeatChip } from "../../ui/seat.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Back, NamedFace } from "./cards.js";
import { about, heldCards, t } from "./scene.js";

/** @import { Actions, Scene } from "./scene.js" */

/** @param {Scene} scene */
const opponentsOf = ({ board, seat }) => board.playing.filter((other) => other !== seat);

/** @param {{scene: Scene, targets?: number[], isBusy: boolean, onChoose: (seat: number) => unknown}} props */
function Opponents({ scene, targets = [], isBusy, onChoose }) {
  const buttons = opponentsOf(scene).map((seat) => {
    const owed = targets.filter((target) => target === seat).length;
    return h(
      Button,
      { "data-opponent": seat, onPress: () => onChoose(seat) },
      h(SeatChip, { who: scene.seats[seat] }),
      h("small", null, t("cards", { count: scene.board.counts[seat] })),
      h("b", { class: "cl-owed" }, owed > 0 && `+${owed}`),
    );
  });
  return h("div", { class: "cl-opponents", ...flags({ many: buttons.length > 3, busy: isBusy }) }, buttons);
}

/** One tap for each card, and the last one sends them all. @param {import("./panels.js").Props<import("../../types/cracklist.js").Penalising>} props */
export function Penalties({ scene, stage: { count }, actions }) {
  const scope = `${scene.id} ${scene.wait?.decision}`;
  const [targets, setTargets] = useDraft("cracklist.penalty", scope, /** @type {number[]} */ ([]));
  // If time runs out, the server deals what has been chosen so far.
  useLayoutEffect(() => actions.draft("", null, { type: "penalise", targets }), [String(targets), scene.wait]);
  const [isBusy, run] = useLock();
  /** @param {number} seat */
  async function add(seat) {
    ownSound("card");
    const all = [...targets, seat].slice(0, count);
    setTargets(all);
    if (all.length === count && !(await actions.move({ type: "penalise", targets: all }))) setTargets(null);
  }
  const left = count - targets.length;
  const backs = Array.from({ length: left }, () => h(Back, null));
  return [
    h(
      "div",
      { class: "cl-line" },
      h("p", { class: "cl-left", role: "status" }, backs, h("span", null, t("penalty.left", { count: left }))),
      count > 1 &&
        h(Button, { class: "button quiet", isOff: !targets.length, onPress: () => setTargets(null) }, t("again")),
    ),
    h(Opponents, { scene, targets, isBusy, onChoose: (seat) => run(() => add(seat)) }),
  ];
}

/**
 * With whom, and then what. As a last card the first step names the round's winner, so it is never skipped.
 * @param {{scene: Scene, actions: Actions, onCancel: () => void}} props
 */
export function SwapPanel({ scene, actions, onCancel }) {
  const { board } = scene;
  const rest = [...heldCards(scene)];
  rest.splice(rest.indexOf("SWAP"), 1);
  const others = opponentsOf(scene);
  const [opponent, setOpponent] = useState(rest.length && others.length === 1 ? others[0] : null);
  const [isBusy, run] = useLock();
  const step = useRef(/** @type {HTMLDivElement | null} */ (null));
  useTapGuard(opponent);
  useLayoutEffect(() => step.current?.focus({ preventScroll: true }), [opponent]);

  /** @type {(opponent: number, give?: string) => Promise<void>} */
  const swap = (opponent, give) => run(() => actions.move({ type: "swap", opponent, give }));
  const heading = (/** @type {string} */ text) =>
    h(
      "div",
      { class: "cl-line" },
      h("h3", null, text),
      h(Button, { class: "button quiet", onPress: onCancel }, t("cancel")),
    );
  const frame = { ref: step, class: "stack", tabIndex: -1 };
  if (opponent === null) {
    const onChoose = rest.length ? setOpponent : swap;
    return h(
      "div",
      frame,
      heading(t(rest.length ? "swap.whom" : "swap.winner")),
      h(Opponents, { scene, isBusy, onChoose }),
    );
  }
  const sizes = h("small", null, t("swap.sizes", { give: rest.length, get: board.counts[opponent] }));
  const singles = [...new Set(rest)].map((card) =>
    h(
      Button,
      { class: undefined, "data-give": card, onPress: () => swap(opponent, card) },
      h(NamedFace, { card, board }),
    ),
  );
  return h(
    "div",
    frame,
    heading(about(scene, opponent, "swap.with")),
    h(
      Button,
      { class: "button primary cl-whole", "data-move": "swap", onPress: () => swap(opponent) },
      t("swap.hand"),
      sizes,
    ),
    h("p", { class: "note" }, t("swap.card")),
    h("div", { class: "cl-row" }, singles),
  );
}
