import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Back, CARDS, Card, Figure, Legend } from "../pieces.js";
import { PARTS } from "../scene.js";

const t = translator("games/gnammotti");

export function Rules() {
  const eaten = [3, 2, 1].map((left) => h(Figure, { creature: 1, parts: PARTS.slice(-left) }));
  const sections = ["eating", "end", "clock"].map((key) => [
    h("h3", null, t(`rules.${key}`)),
    h("p", null, t(`rules.${key}.text`)),
  ]);
  return h(
    "div",
    { class: "stack gn-rules" },
    h(
      "ol",
      { class: "gn-steps" },
      h(Step, { name: "goal" }, eaten),
      h(Step, { name: "pick" }, h(Back, null), h(Back, null), h(Back, null)),
      h(Step, { name: "miss" }, h(Card, { kind: "feet" }), h(Card, { kind: "wolf" })),
      h(Step, { name: "pair" }, h(Card, { kind: "head" }), h(Card, { kind: "head" })),
    ),
    h("h3", null, t("rules.cards")),
    h(Legend, { kinds: CARDS, isDetailed: true }),
    sections,
    h("p", { class: "note" }, t("rules.ours")),
  );
}

/** @param {{name: string, children?: import("../../../ui/controls.js").Children}} props */
function Step({ name, children }) {
  return h("li", null, h("span", { "aria-hidden": true }, children), h("p", null, t(`rules.${name}`)));
}
