// Whoever has won a round: their creature, crowned, with a star for each win, in a shower of confetti.
import { Creature } from "../../art/creatures.js";
import { Icon } from "../../ui/controls.js";
import { h } from "../../vendor/preact.js";
import { Wins } from "./board.js";

const CONFETTI = 18;

/** It scales with the font size. @param {{who: {avatar: readonly number[]}, wins: number}} props */
export function Winner({ who, wins }) {
  const confetti = Array.from({ length: CONFETTI }, (_, at) =>
    h("i", { style: { "--angle": `${(at * 360) / CONFETTI}deg`, "--far": 3.4 + (at % 3) * 0.55, "--hue": at * 67 } }),
  );
  return h(
    "div",
    { class: "cl-winner" },
    confetti,
    h("div", { class: "cl-crowned" }, h(Icon, { icon: "crown" }), h(Creature, { parts: who.avatar })),
    h(Wins, { count: wins }),
  );
}
