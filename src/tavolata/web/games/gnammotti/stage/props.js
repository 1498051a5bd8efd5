// The scenery that acts share: the backdrop with its words, the actors, and a few drawings.
import { ball, GOLD, INK, icing, line, PINK, pair, RED, shape } from "../../../art/creature-marks.js";
import { Creature } from "../../../art/creatures.js";
import { SeatChip } from "../../../ui/seat.js";
import { h } from "../../../vendor/preact.js";
import { painted, square } from "../pictures.js";

/** @import {Children} from "../../../ui/controls.js" */

const [MILK, DARK] = ["#ad6b3d", "#834b2f"];

// Each drawing fills a square from -40 to 40.
const CRUMBS = [
  shape("M-34 30l7-8 8 5-3 8zM-6 20l10-5 7 9-6 8-9-2zM24 32l5-7 7 4-2 6z", MILK),
  shape("M-17 36l4-5 4 5zM12 36l3-6 5 5zM-20 17l4-3 2 5zM19 17l5 1-2 5z", DARK),
];
// The upper half of a mouth, which meets the lower at y = 0.
const JAW = [
  shape("M-39 0Q-36-38-11-38L0-33l11-5Q36-38 39 0z", RED),
  shape("M-31 0q3-24 31-24T31 0z", "#fff"),
  line("M-21-17V0M-7-23V0M7-23V0M21-17V0"),
  line("M-23-27q5-5 11-5", PINK, 3),
];
const BOX = [shape("M-33-14h66v52h-66z", RED), shape("M-7-14H7v52H-7z", GOLD)];
const LID = [
  pair(shape("M0-24c10-24 36-8 18 0z", GOLD)),
  shape("M-38-24h76v14h-76z", RED),
  shape("M-7-24H7v14H-7z", GOLD),
];
const MASK = [
  shape("M-34-9q17-9 34-2 17-7 34 2l6-5-1 13-5-1Q22 19 0 8q-22 11-34-10z", INK),
  pair(icing("M6-4l19-2q-2 13-11 12T6-4z", "#fff")),
  line("M-11 0h0M19-1h0", INK, 7),
];
const CROWN = [shape("M-30 30l-7-44 21 18L0-26 16 4l21-18-7 44z", GOLD), ball(0, 16, 6, RED)];
const HEART = [shape("M0 34C-60-6-22-52 0-18 22-52 60-6 0 34z", PINK)];
const TEARS = [pair(shape("M20-4q20-2 19 9-6 11-19-9zM19 8q16 7 10 16-10 4-10-16z", "#8fd3ff"))];

/** @type {(name: string, marks: import("../../../art/creature-marks.js").Mark[]) => () => import("../../../vendor/preact.js").VNode<any>} */
const drawing = (name, marks) => () => h("span", { class: `gns-${name}` }, square(painted(marks)));

export const Crumbs = drawing("crumbs", CRUMBS);
export const Jaw = drawing("jaw", JAW);
export const Box = drawing("box", BOX);
export const Lid = drawing("lid", LID);
export const Mask = drawing("mask", MASK);
export const Crown = drawing("crown", CROWN);
export const Heart = drawing("heart", HEART);
export const Tears = drawing("tears", TEARS);

/** A backdrop over the plates, with a title above and a line below. @param {{name: string, title: string, line?: string, style?: object, children?: Children}} props */
export function Backdrop({ name, title, line, style, children }) {
  return h(
    "div",
    { class: "gns-middle gns-backdrop", "data-scene": name, style },
    h("h2", null, title),
    h("div", { class: "gns-cast" }, children),
    line ? h("p", { class: "gns-line" }, line) : null,
  );
}

/** A seat's own creature from head to foot, over its name. Its children are worn or held. @param {{who: import("../types.js").Scene["seats"][0], children?: Children}} props */
export function Actor({ who, children }) {
  return h(
    "div",
    { class: "gns-actor" },
    h("div", { class: "gns-body" }, h(Creature, { parts: who.avatar }), children),
    h("p", { class: "gns-name" }, h(SeatChip, { who })),
  );
}
