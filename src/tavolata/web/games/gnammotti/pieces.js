// Cards and figures.
import { BLUE, ball, CREAM, GOLD, INK, icing, limb, line, PINK, pair, RED, shape } from "../../art/creature-marks.js";
import { Creature, Part, Portrait } from "../../art/creatures.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { PARTS } from "./scene.js";
import { effect, nameOf, partsNamed } from "./story.js";

/** @import {Card as Kind, Owner, Part as PartName} from "./types.js" */

const t = translator("games/gnammotti");

/** @type {Kind[]} */
export const CARDS = ["head", "body", "feet", "whole", "wolf", "shield", "take", "give", "pause", "vacuum", "personal"];

const [FUR, COCOA] = ["#8d97ad", "#834b2f"];

// What is painted on the cards that show no creature. Each fills a square from -40 to 40.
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
  ],
  shield: [
    shape("M0-37q14 10 32 9Q36 22 0 38-36 22-32-28q18 1 32-9z", GOLD),
    shape("M0-29q11 7 25 8Q26 17 0 30-26 17-25-21q14-1 25-8z", BLUE),
    pair(line("M6-9q5 6 11 0", INK, 3), icing("M12 1h8v4h-8z", PINK)),
    line("M-9 11H9M-5 8v6M0 8v6M5 8v6", INK, 2.5),
  ],
  take: [
    shape("M-30-2v-6a30 30 0 0 1 60 0v6H13v-6a13 13 0 0 0-26 0v6z", RED),
    pair(shape("M13-2h17v11H13z", "#fff"), line("M27 15l-6 5 6 3-6 6")),
    shape("M-14 15l26-3 3 23-26 3z", COCOA),
    line("M-1 14l3 22M-12 26l25-3", "#d6923f"),
  ],
  give: [
    pair(shape("M0-15c6-30 38-20 22-4z", GOLD)),
    shape("M-27-2h54v37h-54z", RED),
    shape("M-32-16h64v15h-64z", RED),
    shape("M-6-16H6v51H-6z", GOLD),
    pair(line("M17 9h0M20 25h0M12 18h0", CREAM, 4)),
  ],
  pause: [
    limb("M4 0l7-30 17-5", RED, 4),
    shape("M-24-22h48l-6 58h-36z", "#d9f1ff"),
    shape("M-22-8q11-7 22 0t22 0l-4 44h-36z", "#fff"),
    pair(line("M8 9h0", INK, 5), line("M13 16h0", PINK, 5)),
    line("M-6 18q6 8 12 0"),
  ],
  vacuum: [
    limb("M14 6C26-44-18-44-18-14l-4 36", FUR, 5),
    shape("M-38 32l7-11h17l7 11z", GOLD),
    shape("M-1 28C-3-6 38-4 38 28z", RED),
    ball(14, 15, 5, "#fff"),
    line("M13 15h0", INK, 4),
    ball(27, 29, 7, CREAM),
    line("M-35 38h0M-24 37h0M-13 38h0", COCOA, 4),
  ],
};

/** @param {{kind: Kind, owner?: Owner}} props */
export function Picture({ kind, owner }) {
  if (kind === "head") return h(Part, { kind, number: 0 });
  if (kind === "body") return h(Part, { kind, number: 7 });
  if (kind === "feet") return h(Part, { kind, number: 8 });
  if (kind === "whole") return h(Creature, { parts: [2, 2, 2] });
  if (kind === "personal") return h(Portrait, { parts: owner?.avatar ?? [15, 15, 15] });
  const pen = { stroke: INK, "stroke-width": 2.5, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const paths = DRAWINGS[kind].flat().map((path) => h("path", path));
  return h("svg", { viewBox: "-41 -41 82 82", "aria-hidden": true }, h("g", pen, paths));
}

/** A card's face, `--card` wide. @param {{kind: Kind, owner?: Owner, style?: any}} props */
export function Card({ kind, owner, style }) {
  const name = t(`card.${kind}`);
  return h(
    "span",
    { class: "gn-card", "data-card": kind, role: "img", "aria-label": name, title: effect(kind, owner), style },
    h("span", null, h(Picture, { kind, owner }), h("b", null, name)),
  );
}

/** @param {{style?: any}} props */
export function Back({ style }) {
  return h("span", { class: "gn-card gn-back", style }, h("span", null));
}

/** @param {{kinds: Kind[], owner: Owner, [attribute: string]: unknown}} props */
export function CardRow({ kinds, owner, ...attributes }) {
  const cards = kinds.map((kind, at) => h(Card, { key: `${kind} ${at - kinds.indexOf(kind)}`, kind, owner }));
  return h("span", attributes, cards);
}

/** Each of these kinds beside what it does. @param {{kinds: Kind[], owner?: Owner, isDetailed?: boolean}} props */
export function Legend({ kinds, owner, isDetailed }) {
  const rows = [...new Set(kinds)].map((kind) => {
    const details = isDetailed && h("small", null, t(`more.${kind}`));
    return h("li", { key: kind }, h(Card, { kind, owner }), h("p", null, h("b", null, effect(kind, owner)), details));
  });
  return h("ul", { class: "gn-legend" }, rows);
}

/** What is left of a figure, `--figure` wide. @param {{creature: number, parts?: PartName[], [attribute: string]: unknown}} props */
export function Figure({ creature, parts = PARTS, ...attributes }) {
  const label = `${nameOf(creature)}: ${partsNamed(parts)}`;
  const missing = PARTS.filter((part) => !parts.includes(part));
  return h(
    "span",
    { class: "gn-figure", "data-creature": creature, role: "img", "aria-label": label, title: label, ...attributes },
    h(Creature, { parts: [creature, creature, creature], missing }),
  );
}

/** Sizes its figures to fit, on up to three rows. @param {{figures: import("../../vendor/preact.js").VNode<any>[]}} props */
export function Tray({ figures }) {
  const count = figures.length || 1;
  const style = { "--count": count, "--half": Math.ceil(count / 2), "--third": Math.ceil(count / 3) };
  return h("div", { class: "gn-tray", style }, figures);
}
