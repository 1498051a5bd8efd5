// A meal in close-up: teeth close on each figure that is bitten, and it has its say.
import { flags } from "../../../ui/controls.js";
import { SeatChip } from "../../../ui/seat.js";
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Picture } from "../pictures.js";
import { Figure } from "../pieces.js";
import { storyOf } from "../story.js";
import { servingsOf } from "./acts.js";
import { rem } from "./layout.js";
import { Backdrop, Crumbs, Jaw, Tears } from "./props.js";

/** @import {Act, Serving} from "./types.js" */

const t = translator("games/gnammotti/stage");
const words = translator("games/gnammotti");

/** In rem: the room for all the figures, and the most that one takes. */
const [ROOM, LARGEST_FIGURE] = [54, 9.6];
/** In rem. Among more eaters than `FEW`, a cry may need a second line, for which the figures make way. */
const [FEW, SECOND_LINE] = [2, 1.3];
/** A figure's height, by its width. */
const TALLNESS = 1.4;
/** How far down a figure each part begins and ends, from 0 to 1. */
const SPANS = { head: [0, 0.45], body: [0.4, 0.77], feet: [0.68, 1] };

/** @param {{act: Act<import("../types.js").NewsOf<"meal_eaten">>}} props */
export function Meal({ act: { item, table, told } }) {
  const { meal, tags } = storyOf(told);
  const servings = servingsOf(table.board.plates, item);
  const widths = servings.map(({ figures }) => figures.length || 1);
  const count = widths.reduce((sum, width) => sum + width);
  const headroom = servings.length > FEW ? SECOND_LINE : 0;
  const size = Math.min(LARGEST_FIGURE - headroom / TALLNESS, ROOM / Math.max(count, servings.length * 1.1));
  const style = { "--figure": rem(size), "--headroom": rem(headroom) };
  const doubled = meal && meal.helpings > 1 ? ` ${words("doubled", { count: meal.helpings })}` : "";
  const title = words(`does.${meal?.card === "personal" ? "whole" : meal?.card}`) + doubled;
  const eaters = servings.map(({ seat, isShielded, figures }) =>
    h(
      "div",
      { class: "gns-eater", ...flags({ shielded: isShielded }) },
      h("b", { class: "gns-bubble" }, isShielded ? tags[seat] : outcry(figures[0], told.board.picks + seat)),
      h("div", { class: "gns-dish" }, isShielded ? h(Parry, null) : figures.map((figure) => h(Bite, figure))),
      h("p", { class: "gns-name" }, h(SeatChip, { who: told.seats[seat] })),
      !isShielded && h("b", { class: "gns-tag" }, tags[seat]),
    ),
  );
  return h(Backdrop, { name: "meal", title, style }, eaters);
}

/** What a bitten figure cries. `turn` chooses among its lines. @type {(figure: Serving["figures"][0], turn: number) => string} */
function outcry({ left, eaten }, turn) {
  const part = eaten.includes("body") ? "body" : eaten[0];
  const lines = t(`ouch.${left.length ? part : "gone"}`).split("|");
  return lines[turn % lines.length];
}

/** @param {Serving["figures"][0]} props */
function Bite({ creature, parts, left, eaten }) {
  const [top, bottom] = [SPANS[eaten[0]][0], SPANS[eaten[eaten.length - 1]][1]];
  const style = { "--top": top, "--at": (top + bottom) / 2, "--gape": 0.75 + (bottom - top) * 0.65 };
  return h(
    "div",
    { class: "gns-bite", style },
    h(
      "div",
      { class: "gns-before", "aria-hidden": true, ...flags({ gone: !left.length }) },
      h(Figure, { creature, parts }),
    ),
    left.length > 0 &&
      h("div", { class: "gns-after" }, h(Figure, { creature, parts: left }), left.includes("head") && h(Tears, null)),
    h(Crumbs, null),
    h(Mouth, null),
  );
}

/** The teeth close on a shield. */
const Parry = () =>
  h("div", { class: "gns-bite" }, h("div", { class: "gns-parry" }, h(Picture, { kind: "shield" })), h(Mouth, null));

const Mouth = () => h("div", { class: "gns-mouth" }, h(Jaw, null), h(Jaw, null));
