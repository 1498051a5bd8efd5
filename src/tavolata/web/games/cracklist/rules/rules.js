// How to play, shown with the table's own cards.
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Face, Told } from "../cards.js";
import { cardName, LETTERS } from "../scene.js";

const t = translator("games/cracklist/rules");
const ACTION_CARDS = ["CRACK", "STOP", "REVERSE", "SWAP", "JOKER"];
const HARD_LETTERS = ["LOUW", "JKNV", "QXYZ"];
const board = {
  penalties: LETTERS.map((letter) => HARD_LETTERS.findIndex((group) => group.includes(letter)) + 1).join(""),
};

/** @param {{name: string}} props */
function Chapter({ name }) {
  const paragraphs = t(`${name}.text`).split("\n");
  return [h("h3", null, t(name)), paragraphs.map((text) => h("p", null, text))];
}

export function Rules() {
  const hardLetters = HARD_LETTERS.map(([...letters], at) => {
    const label = t("penalties.row", { letters: letters.join(", "), count: at + 1 });
    const faces = letters.map((card) => h(Face, { card, board }));
    return h("div", { class: "cl-row", role: "img", "aria-label": label }, faces);
  });
  return h(
    "div",
    { class: "cl-rules stack" },
    h("p", null, t("aim")),
    h(
      "div",
      { class: "panel stack" },
      h("div", { class: "cl-list" }, h("p", { class: "cl-title" }, t("example.list"))),
      h(Told, { card: "G", board, head: t("example.word"), text: t("example.note") }),
    ),
    h(Chapter, { name: "turn" }),
    h(Chapter, { name: "actions" }),
    ACTION_CARDS.map((card) => h(Told, { card, board, head: cardName(card), text: t(card) })),
    h(Chapter, { name: "penalties" }),
    hardLetters,
    ["answers", "disputes", "tie"].map((name) => h(Chapter, { name })),
    h("p", { class: "note" }, t("notice")),
  );
}
