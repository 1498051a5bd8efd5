import { h } from "../../kit/dom.js";
import { translator } from "../../kit/words.js";
import { back, CARDS, card, legend } from "./cards.js";
import { figure, PARTS } from "./figures.js";

const t = translator("games/gnammotti");

export function rules() {
  const eaten = [3, 2, 1].map((left) => figure({ creature: 1, parts: PARTS.slice(-left) }));
  /** @type {(key: string, ...pictures: Node[]) => HTMLElement} */
  const step = (key, ...pictures) =>
    h("li", {}, h("span", { "aria-hidden": true }, pictures), h("p", {}, t(`rules.${key}`)));
  return h(
    "div",
    "stack gn-rules",
    h(
      "ol",
      "gn-steps",
      step("goal", ...eaten),
      step("pick", back(), back(), back()),
      step("miss", card("feet"), card("wolf")),
      step("pair", card("head"), card("head")),
    ),
    h("h3", {}, t("rules.cards")),
    legend(CARDS, undefined, true),
    ["eating", "end", "clock"].flatMap((key) => [h("h3", {}, t(`rules.${key}`)), h("p", {}, t(`rules.${key}.text`))]),
    h("p", "note", t("rules.ours")),
  );
}
