// The cards.
import { flags, Icon } from "../../ui/controls.js";
import { h } from "../../vendor/preact.js";
import { cardName, penaltyOf, t } from "./scene.js";

/** @typedef {{card: string, board: {penalties: string}}} CardProps */

export const STAR = "M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.5-6.2 3.5 1.2-7-5-5 7-1z";
const LONG_TITLE = 24;
const SEARCH = "M10 3a7 7 0 1 0 .1 0M15 15l6 6";

/** @type {Record<string, string>} */
const PICTURES = {
  CRACK: "M14 1L4 14h6l-1 9 11-14h-7z",
  STOP: "M8 2h8l6 6v8l-6 6H8l-6-6V8zM7.5 12h9",
  REVERSE: "M3.5 10a9 9 0 0 1 16.5-2M21 2.5v6h-6M20.5 14a9 9 0 0 1-16.5 2M3 21.5v-6h6",
  SWAP: "M3 7h18M16 2l5 5-5 5M21 17H3M8 12l-5 5 5 5",
  JOKER: STAR,
};

/** A card, `--card` wide. It is decorative. @param {CardProps} props */
export function Face({ card, board }) {
  const penalty = penaltyOf(board, card);
  const picture =
    card.length > 1 ? [h(Icon, { icon: PICTURES[card] }), h("small", null, cardName(card))] : h("b", null, card);
  return h(
    "span",
    { class: "cl-card", "data-face": card, "aria-hidden": true, translate: false },
    picture,
    penalty > 0 && h("i", null, `+${penalty}`),
  );
}

export function Back() {
  return h("span", { class: "cl-card cl-back", "aria-hidden": true }, h(Icon, { icon: PICTURES.CRACK }));
}

/** A card and its name for screen readers. @param {CardProps} props */
export function NamedFace({ card, board }) {
  const count = penaltyOf(board, card);
  const name = count ? t("card.penalty", { card, count }) : cardName(card);
  return [h(Face, { card, board }), h("span", { class: "unseen", translate: false }, name)];
}

/**
 * A card with words beside it, and the children after them.
 * @param {{card?: string, board: CardProps["board"], head: string, text: string, tone?: "good" | "bad", children?: import("../../ui/controls.js").Children}} props
 */
export function Told({ card, board, head, text, tone, children }) {
  return h(
    "div",
    { class: "cl-told", "data-tone": tone },
    card && h(Face, { card, board }),
    tone && h("span", { class: "cl-mark" }, h(Icon, { icon: tone === "good" ? "check" : "close" })),
    h("p", null, h("strong", { translate: false }, head), h("span", null, text)),
    children,
  );
}

/** Looks an answer up on the web, with the title of its list. @param {{text: string, title?: string}} props */
export function SearchLink({ text, title }) {
  const href = `https://duckduckgo.com/?${new URLSearchParams({ q: `${text} ${title}` })}`;
  const link = {
    class: "button round",
    href,
    target: "_blank",
    rel: "noreferrer",
    title: t("search"),
    "aria-label": t("search"),
  };
  return h("a", link, h(Icon, { icon: SEARCH }));
}

/** On a red card. @param {{tag?: "p" | "h1" | "h2", title: string, emoji?: string, lang: string}} props */
export function ListTitle({ tag = "p", title, emoji, lang }) {
  const look = { class: "cl-title", "data-emoji": emoji || undefined, ...flags({ long: title.length > LONG_TITLE }) };
  return h(tag, { ...look, lang, translate: false }, title);
}
