import { each, h } from "../../kit/dom.js";
import { translator } from "../../kit/words.js";
import { picture } from "./pictures.js";

/** @import {Card, Owner, Scene} from "./types.js" */

const t = translator("games/gnammotti");

/** @type {Card[]} */
export const CARDS = ["head", "body", "feet", "whole", "wolf", "shield", "take", "give", "pause", "vacuum", "personal"];

/** Who is pictured on the personalised pair. @type {(scene: Scene) => Owner} */
export const ownerOf = ({ seats, board }) => seats[board.honoured ?? -1];

/** What a card does, in one line. @type {(kind: Card, owner?: Owner) => string} */
export const effect = (kind, owner) =>
  t(kind === "personal" && owner ? "does.owned" : `does.${kind}`, { name: owner?.name ?? "" });

/** A card's face, `--card` wide. @type {(kind: Card, owner?: Owner) => HTMLElement} */
export function card(kind, owner) {
  const name = t(`card.${kind}`);
  const attributes = {
    class: "gn-card",
    "data-card": kind,
    role: "img",
    "aria-label": name,
    title: effect(kind, owner),
  };
  return h("span", attributes, h("span", {}, picture(kind, owner), h("b", {}, name)));
}

export const back = () => h("span", "gn-card gn-back", h("span"));

/** Keeps these cards in a row. @type {(row: HTMLElement, kinds: Card[], owner: Owner) => void} */
export function lay(row, kinds, owner) {
  /** @type {(kind: Card, at: number) => string} */
  const key = (kind, at) => `${kind} ${at - kinds.indexOf(kind)} ${kind === "personal" && owner?.avatar}`;
  each(row, kinds, key, (kind) => card(kind, owner));
}

/** Each of these kinds beside what it does. @type {(kinds: Card[], owner?: Owner, more?: boolean) => HTMLElement} */
export function legend(kinds, owner, more = false) {
  const rows = [...new Set(kinds)].map((kind) =>
    h(
      "li",
      {},
      card(kind, owner),
      h("p", {}, h("b", {}, effect(kind, owner)), more && h("small", {}, t(`more.${kind}`))),
    ),
  );
  return h("ul", "gn-legend", rows);
}
