// A card is drawn, trembles for a beat and turns. Then its twin joins it, or it goes to the face-up cards.
import { flags } from "../../../ui/controls.js";
import { SeatChip } from "../../../ui/seat.js";
import { h } from "../../../vendor/preact.js";
import { Back, Card } from "../pieces.js";
import { ownerOf } from "../scene.js";
import { storyOf } from "../story.js";
import { cardPlace, rem } from "./layout.js";

/** @param {{act: import("./types.js").Act<import("../types.js").NewsOf<"card_picked">>}} props */
export function Pick({ act: { item, table, told } }) {
  const { headline, line } = storyOf(told);
  const kinds = table.board.face_up;
  const place = item.matched
    ? cardPlace(kinds.indexOf(item.card), kinds.length)
    : cardPlace(kinds.length, kinds.length + 1);
  const face = () => h(Card, { kind: item.card, owner: ownerOf(told) });
  return h(
    "div",
    { class: "gns-middle gns-pick", style: { "--x": rem(place) }, ...flags({ pair: item.matched }) },
    h(SeatChip, { who: told.seats[item.seat], class: "stacked" }),
    item.matched && h("div", { class: "gns-twin" }, face()),
    h("div", { class: "gns-drawn" }, h(Back, null), face()),
    h("div", { class: "gns-verdict" }, h("h2", null, headline), h("p", null, line)),
  );
}
