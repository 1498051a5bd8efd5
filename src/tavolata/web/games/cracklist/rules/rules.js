// How to play, shown with the table's own cards.
import { h } from "../../../kit/dom.js";
import { translator } from "../../../kit/words.js";
import { cardName, face, LETTERS } from "../cards.js";

const t = translator("games/cracklist/rules");
const HARD_LETTERS = ["LOUW", "JKNV", "QXYZ"];
const deck = {
  penalties: LETTERS.map((letter) => HARD_LETTERS.findIndex((group) => group.includes(letter)) + 1).join(""),
};

/** @type {(card: string, head: string, text: string) => HTMLElement} */
const entry = (card, head, text) =>
  h("div", "cl-told", face(card, deck), h("p", {}, h("strong", {}, head), h("span", {}, text)));

/** @param {string} name */
const chapter = (name) => [
  h("h3", {}, t(name)),
  ...t(`${name}.text`)
    .split("\n")
    .map((text) => h("p", {}, text)),
];

export function rules() {
  const hard = HARD_LETTERS.map(([...letters], at) =>
    h(
      "div",
      {
        class: "cl-row",
        role: "img",
        "aria-label": t("penalties.row", { letters: letters.join(", "), count: at + 1 }),
      },
      letters.map((letter) => face(letter, deck)),
    ),
  );
  return h(
    "div",
    "cl-rules stack",
    h("p", {}, t("aim")),
    h(
      "div",
      "panel stack",
      h("div", "cl-list", h("p", "cl-title", t("example.list"))),
      entry("G", t("example.word"), t("example.note")),
    ),
    chapter("turn"),
    chapter("actions"),
    ["CRACK", "STOP", "REVERSE", "SWAP", "JOKER"].map((card) => entry(card, cardName(card), t(card))),
    chapter("penalties"),
    hard,
    ["answers", "disputes", "tie"].flatMap(chapter),
    h("p", "note", t("notice")),
  );
}
