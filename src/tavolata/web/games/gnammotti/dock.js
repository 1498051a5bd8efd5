// Under the thumb: what the table is waiting for, and this seat's choices.
import { Clock } from "../../ui/clock.js";
import { flags } from "../../ui/controls.js";
import { useFocusRescue } from "../../ui/hooks.js";
import { Avatar, SeatChip } from "../../ui/seat.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { translator } from "../../ui/words.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { Picture } from "./pictures.js";
import { Back, Figure, Tray } from "./pieces.js";
import { Pointer } from "./pointer.js";
import { bitten, offered, piecesOn, questionIn, youIn } from "./scene.js";
import { nameOf, partsNamed, promptOf } from "./story.js";

/** @import {Hand, Move, Play, Scene} from "./types.js" */
/** @typedef {{scene: Scene, hand: Hand, play: Play}} Asked */

const t = translator("games/gnammotti");

/** @param {{scene: Scene, play: Play, isBusy: boolean}} props */
export function Dock({ scene, play, isBusy }) {
  const { stage } = scene.board;
  const hand = offered(scene);
  const question = questionIn(scene);
  const dock = useRef(/** @type {HTMLDivElement | null} */ (null));

  function takeFocus() {
    const first = dock.current?.querySelector("button") ?? dock.current?.querySelector("h2");
    first?.focus({ preventScroll: true });
  }
  useFocusRescue(dock, takeFocus);
  useEffect(() => {
    const isElsewhere = document.activeElement?.matches("button, a, input, select, textarea, dialog *");
    if (hand && !isElsewhere) takeFocus();
  }, [question]);

  return h(
    "div",
    { ref: dock, class: "gn-dock", "data-asking": hand && stage, ...flags({ busy: isBusy }) },
    h("h2", { id: "gn-prompt", tabIndex: -1 }, promptOf(scene)),
    h(Clock, { time: scene.wait, isOneCount: true }),
    h(
      "div",
      { key: question, class: "gn-choices", role: "group", "aria-labelledby": "gn-prompt" },
      h(Choices, { scene, hand, play }),
    ),
  );
}

/** @param {{scene: Scene, hand: Hand | null, play: Play}} props */
function Choices({ scene, hand, play }) {
  const { stage, hand_sizes, holder } = scene.board;
  if (stage === "pick") return h(Backs, { count: hand_sizes[holder], play: hand && play });
  if (!hand) return h(Thinkers, { scene });
  return h(stage === "bite" ? Bites : Targets, { scene, hand, play });
}

/** @param {{move: Move, play: Play, [attribute: string]: unknown}} props */
function MoveButton({ move, play, ...attributes }) {
  return h("button", { type: "button", "data-move": move.type, onClick: () => play(move), ...attributes });
}

/** The cards that are held out. @param {{count: number, play: Play | null}} props */
function Backs({ count, play }) {
  const backs = Array.from({ length: count }, (_, position) => {
    if (!play) return h("span", null, h(Back, null));
    const label = t("back", { at: position + 1, count });
    const pointer = position === 1 && h(Pointer, { lesson: "pick" });
    return h(MoveButton, { move: { type: "pick", position }, play, "aria-label": label }, h(Back, null), pointer);
  });
  return h("div", { class: "gn-backs" }, backs);
}

/** The faces of those who are choosing. @param {{scene: Scene}} props */
function Thinkers({ scene }) {
  const faces = scene.board.waiting.map((seat) => h(Avatar, { key: seat, parts: scene.seats[seat].avatar }));
  const isSafe = youIn(scene) !== null && scene.hand?.shielded;
  return h("div", { class: "gn-thinkers" }, faces, isSafe && h("p", null, t("shield_up")));
}

/** @param {Asked} props */
function Targets({ scene: { board, seats }, hand, play }) {
  const type = board.stage === "take" ? "take" : "give";
  const targets = [...hand.take_from, ...hand.give_to].map((opponent) =>
    h(
      MoveButton,
      { class: "button", move: { type, opponent }, play },
      h(SeatChip, { who: seats[opponent] }),
      h("small", null, t("pieces", { count: piecesOn(board.plates[opponent]) })),
    ),
  );
  return h("div", { class: "gn-targets" }, targets);
}

/** @param {Asked} props */
function Bites({ scene: { board, seat }, hand, play }) {
  // The bites of a doubled meal are one decision.
  useTapGuard(hand.chosen.length);
  const plate = bitten(board.plates[seat ?? 0], hand.chosen);
  const shield = [h(Picture, { kind: "shield" }), t("use_shield", { count: board.shields[seat ?? 0] })];
  return h(
    Fragment,
    null,
    h(Tray, { figures: plate.map((figure) => h(Serving, { figure, hand, play })) }),
    hand.can_shield && h(MoveButton, { class: "button", move: { type: "shield" }, play }, shield),
  );
}

/** A figure, with a ring for each bite that it allows. @param {{figure: import("./types.js").Figure, hand: Hand, play: Play}} props */
function Serving({ figure, hand, play }) {
  const bites = hand.bites.filter((bite) => bite.creature === figure.creature);
  const rings = bites.map((bite) => {
    const label = t("eat", { figure: nameOf(bite.creature), parts: partsNamed(bite.parts) });
    // Two bites on one figure share its body, so each is shown on the end that it does not share.
    const ringed = bites.length > 1 ? bite.parts.filter((part) => part !== "body") : bite.parts;
    const pointer = bite === hand.bites[0] && h(Pointer, { lesson: "bite" });
    return h(MoveButton, { move: bite, play, "aria-label": label, "data-ring": ringed.join(" ") }, pointer);
  });
  return h("div", { class: "gn-serving" }, h(Figure, { ...figure }), rings);
}
