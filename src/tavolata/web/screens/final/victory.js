// The winners' creatures dance in the limelight, and the others cheer.
import { Creature } from "../../art/creatures.js";
import { flags, Icon } from "../../ui/controls.js";
import { useMemo } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { castOf, headlineOf, isCrowned, resultNote } from "./result.js";

/** @import { Outcome, Player } from "../../types/table.js" */

const LONG_HEADLINE = 22;

/** @param {{players: Player[], outcome: Outcome, own: number | null}} props `own` is the seat that is called "you". */
export function Victory({ players, outcome, own }) {
  const { stars, crowd } = castOf(outcome, players);
  const headline = headlineOf(outcome, players, own);
  const note = resultNote(outcome, players);
  const isFeast = outcome.reason !== "stopped" || isCrowned(outcome);
  return h(
    "div",
    { class: "shell-victory shell-centred", ...flags({ feast: isFeast, long: headline.length > LONG_HEADLINE }) },
    h(Figures, { class: "shell-podium", creatures: stars, hasCrowns: isCrowned(outcome) }),
    h("h1", null, headline),
    note && h("p", null, note),
    crowd.length > 0 && h(Figures, { class: "shell-crowd", creatures: crowd, hasCrowns: false }),
  );
}

/** @param {{class: string, creatures: Player["avatar"][], hasCrowns: boolean}} props */
function Figures({ class: classes, creatures, hasCrowns }) {
  const figures = creatures.map((parts, at) =>
    h("div", { style: { "--at": at } }, h(Creature, { parts }), hasCrowns && h(Icon, { icon: "crown" })),
  );
  return h("div", { class: classes, "data-count": creatures.length }, figures);
}

export function Confetti() {
  const scrap = () => h("i", { style: { "--x": Math.random(), "--y": Math.random(), "--hue": Math.random() * 360 } });
  const scraps = useMemo(() => Array.from({ length: 50 }, scrap), []);
  return h("div", { class: "shell-confetti", "aria-hidden": true }, scraps);
}
