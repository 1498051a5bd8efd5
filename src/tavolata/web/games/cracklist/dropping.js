// Agreeing to drop a list that nobody can answer.
import { Button } from "../../ui/controls.js";
import { listed } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { isYou, t, wordsFor } from "./scene.js";

/** @import { Actions, Scene } from "./scene.js" */

/** The seats of this device that have a say now. People who share a device answer together. @param {Scene} scene */
function ownSeats({ board, seat, seats, beside, mode }) {
  if (mode !== "player" || board.stage.type !== "turn") return [];
  const here = [seat, ...beside.map((other) => other.seat)];
  return board.playing.filter((one) => here.includes(one) && !seats[one].bot);
}

/** @type {(actions: Actions, seats: number[], agree: boolean) => Promise<unknown>} */
const answer = (actions, seats, agree) =>
  Promise.all(seats.map((seat) => actions.move({ type: "drop_list", agree }, seat)));

/** In the corner of the red card, until somebody has asked. @param {{scene: Scene, actions: Actions}} props */
export function DropButton({ scene, actions }) {
  const own = ownSeats(scene);
  if (!own.length || scene.board.dropping.length) return null;
  const onPress = () => answer(actions, own, true);
  return h(Button, { class: "cl-drop", "data-move": "drop", title: t("drop.help"), onPress }, t("drop"));
}

/** Who has agreed so far. @param {{scene: Scene, actions: Actions}} props */
export function DropPoll({ scene, actions }) {
  const { board, seats } = scene;
  const { dropping, playing, stage } = board;
  if (!dropping.length || stage.type !== "turn") return null;
  const own = ownSeats(scene);
  const holdouts = playing.filter((seat) => !dropping.includes(seat) && !seats[seat].bot);
  const hasAgreed = own.every((seat) => dropping.includes(seat));
  // If only absent people are missing, asking again settles it once they are long gone.
  const canAgree = !hasAgreed || holdouts.every((seat) => !seats[seat].present);
  const names = listed(dropping.map((seat) => seats[seat].name));
  const key = dropping.length > 1 ? "drop.wish.team" : wordsFor(scene, dropping[0], "drop.wish");
  const isOnlyYou = dropping.length === 1 && isYou(scene, dropping[0]);
  /** @type {(name: string, agree: boolean) => import("../../ui/controls.js").Children} */
  const button = (name, agree) =>
    h(Button, { key: name, "data-move": name, onPress: () => answer(actions, own, agree) }, t(`drop.${name}`));
  return h(
    "div",
    { class: "cl-poll" },
    h("p", { role: "status" }, isOnlyYou ? t("drop.asked") : t(key, { names })),
    own.length > 0 && [canAgree && button(hasAgreed ? "insist" : "agree", true), hasAgreed && button("retract", false)],
  );
}
