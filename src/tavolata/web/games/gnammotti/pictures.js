// The picture on each card, which shows what it does to somebody who cannot read.
import { BLUE, ball, CREAM, GOLD, INK, icing, limb, line, PINK, pair, RED, shape } from "../../art/creature-marks.js";
import { Creature, Part, Portrait } from "../../art/creatures.js";
import { useMemo } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @import {Mark} from "../../art/creature-marks.js" */
/** @import {Children} from "../../ui/controls.js" */
/** @import {Card as Kind, Owner} from "./types.js" */

const [FUR, COCOA] = ["#8d97ad", "#834b2f"];

// Each drawing fills a square from -40 to 40.
const DRAWINGS = {
  wolf: [
    pair(shape("M8-22l22-16 2 30z", FUR), icing("M17-21l9-8 1 14z", PINK)),
    shape("M0-25q24 0 30 17l8 12-8 1 4 10-12 2Q14 38 0 38t-22-21l-12-2 4-10-8-1 8-12q6-17 30-17z", FUR),
    pair(shape("M6-5l17-8q1 13-9 12z", GOLD), line("M14-5h0", INK, 5), line("M4-8l20-9", INK, 3)),
    shape("M-18 13Q0-8 18 13 14 35 0 35t-18-22z", CREAM),
    shape("M-14 16q14 5 28 0Q10 32 0 32t-14-16z", INK),
    shape("M-5 26h10v8a5 5 0 0 1-10 0z", RED),
    pair(icing("M4 18l7-1-3 9z", "#fff")),
    shape("M-7 4h14q0 8-7 8t-7-8z", INK),
    ball(24, 24, 15, RED),
    line("M14 21l7 8m0-8l-7 8M25 20c1-6 10-4 8 2l-8 9h9", "#fff", 3),
  ],
  shield: [
    shape("M0-37q14 10 32 9Q36 22 0 38-36 22-32-28q18 1 32-9z", GOLD),
    shape("M0-29q11 7 25 8Q26 17 0 30-26 17-25-21q14-1 25-8z", BLUE),
    pair(line("M6-9q5 6 11 0", INK, 3), icing("M12 1h8v4h-8z", PINK)),
    line("M-9 11H9M-5 8v6M0 8v6M5 8v6", INK, 2.5),
  ],
  take: [
    shape("M-32-6v-4a32 29 0 0 1 64 0v4H17v-4a17 14 0 0 0-34 0v4z", RED),
    pair(shape("M17-6h15V4H17z", "#fff"), line("M29 11l-6 6 7 3-6 7")),
  ],
  give: [
    shape("M-27 10h54v28h-54z", RED),
    shape("M-6 10H6v28H-6z", GOLD),
    pair(shape("M27 10l12-13-7-5-11 18z", RED), shape("M0 16c8-16 28-4 14 4z", GOLD)),
  ],
  pause: [
    limb("M4 0l7-30 17-5", RED, 4),
    shape("M-24-22h48l-6 58h-36z", "#d9f1ff"),
    shape("M-22-8q11-7 22 0t22 0l-4 44h-36z", "#fff"),
    pair(line("M8 9h0", INK, 5), line("M13 16h0", PINK, 5)),
    line("M-6 18q6 8 12 0"),
  ],
  vacuum: [
    limb("M22 4C32-44-16-46-18-22", FUR, 5),
    shape("M-35-8l10-14h14l10 14z", GOLD),
    shape("M6 28C4-8 40-6 39 28z", RED),
    ball(19, 14, 5, "#fff"),
    line("M18 14h0", INK, 4),
    ball(29, 30, 7, CREAM),
    shape("M-39 3l14-4 5 19-14 4z", "#fff"),
    shape("M-11 6q6 4 13 4 1 18-13 25-14-7-13-25 7 0 13-4z", BLUE),
    line("M-18-3v5M-9-3v4M-32 30h0M-25 36h0", COCOA, 3),
  ],
};

const POINTING_HAND = [
  shape(
    "M-14 8v-39a7 7 0 0 1 14 0v20c2-7 11-6 12 2 3-6 10-4 10 3 4-4 9-2 9 4v12q0 11-7 18h-33L-30 8c-5-9 4-14 10-7z",
    "#fff",
  ),
  line("M0-11v12M12-9V2M22-6v10"),
  shape("M-12 28h39v11h-39z", BLUE),
];

// Each card that makes people eat shows its part, and where the teeth close on it.
const MEALS = {
  head: { food: () => h(Part, { kind: "head", number: 0 }), bite: "translate(22 -12)" },
  body: { food: () => h(Part, { kind: "body", number: 7 }), bite: "translate(18 -13)" },
  feet: { food: () => h(Part, { kind: "feet", number: 8 }), bite: "translate(25 -8) scale(.9)" },
  whole: { food: () => h(Creature, { parts: [2, 2, 2] }), bite: "translate(19 -22) scale(.75)" },
};
const TEETH = "M-4-30L-12-13a7 7 0 0 0-1 13 7.5 7.5 0 0 0 10 11 7 7 0 0 0 13 1L30 8";
const CRUMBS = [shape("M2-8l7-3 1 8zM12-1l6 1-3 5zM-3-19l5-2 1 6z", COCOA)];
let bites = 0;

/** @param {{kind: Kind, owner?: Owner}} props */
export function Picture({ kind, owner }) {
  switch (kind) {
    case "personal":
      return h(Portrait, { parts: owner?.avatar ?? [15, 15, 15] });
    case "take":
      return square(painted(DRAWINGS.take), smallFigure("translate(-30 -20) scale(.73)"));
    case "give":
      return square(smallFigure("translate(-36 -43) scale(.88)"), painted(DRAWINGS.give));
    case "head":
    case "body":
    case "feet":
    case "whole":
      return h(Bitten, MEALS[kind]);
    default:
      return square(painted(DRAWINGS[kind]));
  }
}

export const Magnet = () => square(painted(DRAWINGS.take));

export const PointingHand = () => square(painted(POINTING_HAND));

/** @param {{food: () => Children, bite: string}} props */
function Bitten({ food, bite }) {
  // Never shared between pictures: a mask stops working when the picture that holds it is hidden.
  const id = useMemo(() => `gn-bite-${bites++}`, []);
  const placed = () => h("g", { transform: "translate(-41 -41)" }, food());
  const gap = h("path", { d: `${TEETH}h30v-60H-4z`, fill: "#000", transform: bite });
  const edge = painted([line(TEETH, "#ffd27d", 11), line(TEETH, INK, 5)]);
  return square(
    h("mask", { id: `${id}-left`, stroke: "none" }, h("path", { d: "M-50-50H50V50H-50z", fill: "#fff" }), gap),
    h("mask", { id: `${id}-food`, "mask-type": "alpha" }, placed()),
    h(
      "g",
      { mask: `url(#${id}-left)` },
      placed(),
      h("g", { mask: `url(#${id}-food)` }, h("g", { transform: bite }, edge)),
    ),
    h("g", { transform: bite, "stroke-width": 1.5 }, painted(CRUMBS)),
  );
}

/** @param {string} transform */
const smallFigure = (transform) => h("g", { transform }, h(Creature, { parts: [0, 0, 0] }));

/** @param {Mark[]} marks */
export const painted = (marks) => marks.flat().map((path) => h("path", path));

/** @param {...Children} layers */
export function square(...layers) {
  const pen = { stroke: INK, "stroke-width": 2.5, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return h("svg", { viewBox: "-41 -41 82 82", "aria-hidden": true }, h("g", pen, ...layers));
}
