// Cards and figures.
import { Creature } from "../../art/creatures.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Picture } from "./pictures.js";
import { PARTS } from "./scene.js";
import { effect, nameOf, partsNamed, titleOf } from "./story.js";

/** @import {Card as Kind, Owner, Part as PartName} from "./types.js" */

const t = translator("games/gnammotti");

/** @type {Kind[]} */
export const CARDS = ["head", "body", "feet", "whole", "wolf", "shield", "take", "give", "pause", "vacuum", "personal"];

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
    const words = h(
      "p",
      null,
      h("b", null, titleOf(kind)),
      h("span", { class: "gn-effect" }, effect(kind, owner)),
      details,
    );
    return h("li", { key: kind }, h(Card, { kind, owner }), words);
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
