// What is worth remembering of a match.
import { h } from "../../kit/dom.js";
import { face, t } from "./cards.js";

/** @type {<T extends {count: number}>(all: T[]) => T[]} */
const ranked = (all) => all.filter(({ count }) => count).sort((one, other) => other.count - one.count);

/** @param {import("./cards.js").Scene} scene */
export function recap({ board, seats }) {
  if (!board.recap) return null;
  const { gems, dealt, kept } = board.recap;
  const words = gems.map(({ seat, letter, text, list }) =>
    h(
      "li",
      "cl-told",
      face(letter, board),
      h("p", {}, h("strong", {}, text), h("span", {}, `${seats[seat].name} · ${list}`)),
    ),
  );
  const blows = ranked(
    dealt.flatMap((row, from) => row.map((count, to) => ({ from: seats[from].name, to: seats[to].name, count }))),
  ).slice(0, 3);
  const tallies = (/** @type {number[]} */ counts, /** @type {string} */ key) =>
    ranked(counts.map((count, seat) => ({ name: seats[seat].name, count }))).map((one) => h("li", {}, t(key, one)));
  const sections = Object.entries({
    wins: board.rounds > 1 ? tallies(board.wins, "recap.wins.line") : [],
    gems: words,
    dealt: blows.map((blow) => h("li", {}, t("recap.dealt.line", blow))),
    kept: tallies(kept, "recap.kept.line"),
  }).flatMap(([name, items]) => (items.length ? [h("h2", {}, t(`recap.${name}`)), h("ul", "stack", items)] : []));
  return sections.length ? h("div", "cl-recap stack", sections) : null;
}
