// Everybody's plates, and the reserve.
import { Creature } from "../../art/creatures.js";
import { flags, Icon } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Picture } from "./pictures.js";
import { Card, CardRow, Figure, Tray } from "./pieces.js";
import { bitten, canComeBack, ownerOf, youIn } from "./scene.js";

/** @import {Scene} from "./types.js" */

const t = translator("games/gnammotti");
const ARROW_ICON = "M4 12h16m-7-7 7 7-7 7";

/**
 * Who sits at one seat, their figures and their shields. `tag` is what the last card did there.
 * @param {{scene: Scene, seat: number, tag?: string, onChoose?: () => unknown}} props
 */
export function Plate({ scene, seat, tag, onChoose }) {
  const { board, seats, hand, hands } = scene;
  const isYou = seat === youIn(scene);
  const figures = bitten(board.plates[seat], isYou && hand ? hand.chosen : []);
  const isActive = board.waiting.includes(seat);
  const doing = t(board.stage === "pick" ? "tag.picking" : "tag.choosing");
  const label = isActive ? doing : tag;
  const states = flags({ active: isActive, target: onChoose });
  return h(
    "div",
    {
      class: "gn-plate",
      role: "group",
      "aria-label": seats[seat].name,
      "data-seat": seat,
      onClick: onChoose,
      ...states,
    },
    h(SeatChip, { who: seats[seat], isYou }),
    h(Tray, { figures: figures.map((figure) => h(Figure, { key: figure.creature, ...figure })) }),
    !figures.length && (canComeBack(scene, seat) ? h(WayBack, null) : h("p", { class: "gn-crumbs" }, t("crumbs"))),
    board.shields[seat] > 0 && h(Shields, { count: board.shields[seat] }),
    label ? h("span", { class: "gn-tag" }, label) : null,
    hands[seat] && h(CardRow, { class: "gn-hand", kinds: hands[seat].cards, owner: ownerOf(scene) }),
  );
}

/** A pair of Take makes a figure. */
function WayBack() {
  const take = () => h(Card, { kind: "take" });
  const sum = [take(), take(), h(Icon, { icon: ARROW_ICON }), h(Creature, { parts: [0, 0, 0], class: "gn-regained" })];
  return h(
    "p",
    { class: "gn-way-back" },
    h("span", { role: "img", "aria-label": t("crumbs.how") }, sum),
    h("span", null, h("i", null, t("crumbs")), " ", h("b", null, t("crumbs.back"))),
  );
}

/** @param {{count: number}} props */
export function Shields({ count }) {
  return h(
    "span",
    { class: "gn-shields", role: "img", "aria-label": t("shields", { count }) },
    h(Picture, { kind: "shield" }),
    count > 1 && h("b", null, count),
  );
}

/** @param {{creatures: number[]}} props */
export function Reserve({ creatures }) {
  return h(
    "div",
    { class: "gn-reserve" },
    h("p", null, t("reserve", { count: creatures.length })),
    h(Tray, { figures: creatures.map((creature) => h(Figure, { key: creature, creature })) }),
  );
}
