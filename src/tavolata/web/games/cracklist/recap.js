// What is worth remembering of a match.
import { h } from "../../vendor/preact.js";
import { CouldSay } from "./advice.js";
import { Told } from "./cards.js";
import { giftWords, t, wordsFor } from "./scene.js";

/** @type {<T extends {count: number}>(all: T[]) => T[]} */
const ranked = (all) => all.filter(({ count }) => count).sort((one, other) => other.count - one.count);

/** Every seat, the best first: by rounds won or, in a match of one round, by cards left. @param {import("./scene.js").Scene} scene */
function standings({ board: { wins, counts, rounds }, seats }) {
  const order = [...seats.keys()].sort((one, other) => wins[other] - wins[one] || counts[one] - counts[other]);
  return order.map((seat) => {
    const { name } = seats[seat];
    if (rounds > 1 || wins[seat]) return t("recap.wins.line", { name, count: wins[seat] });
    return t("recap.left.line", { name, count: counts[seat] });
  });
}

/** @param {{scene: import("./scene.js").Scene}} props */
export function Recap({ scene }) {
  const { board, seats } = scene;
  if (!board.recap) return null;
  const { gems, dealt, kept } = board.recap;
  const blows = dealt.flatMap((row, from) =>
    row.map((count, to) => ({ seat: from, from: seats[from].name, to: seats[to].name, count })),
  );
  /** @type {(counts: number[], key: string) => string[]} */
  const tallies = (counts, key) =>
    ranked(counts.map((count, seat) => ({ name: seats[seat].name, count }))).map((one) => t(key, one));
  const parts = Object.entries({
    match: standings(scene),
    gifts: board.gifts.map((gift) => giftWords(scene, gift)),
    gems: gems.map(({ seat, letter, text, list }) =>
      h(Told, { card: letter, board, head: text, text: `${seats[seat].name} · ${list}` }),
    ),
    dealt: ranked(blows)
      .slice(0, 3)
      .map((blow) => t(wordsFor(scene, blow.seat, "recap.dealt.line"), blow)),
    kept: tallies(kept, "recap.kept.line"),
  });
  const sections = parts
    .filter(([, lines]) => lines.length)
    .map(([name, lines]) => [
      h("h2", null, t(`recap.${name}`)),
      h(
        "ul",
        { class: "stack" },
        lines.map((line) => h("li", { translate: false }, line)),
      ),
    ]);
  return h("div", { class: "cl-recap stack" }, !scene.shared && h(CouldSay, { scene }), sections);
}
