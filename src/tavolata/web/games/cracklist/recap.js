// What is worth remembering of a match.
import { h } from "../../vendor/preact.js";
import { Told } from "./cards.js";
import { t } from "./scene.js";

/** @type {<T extends {count: number}>(all: T[]) => T[]} */
const ranked = (all) => all.filter(({ count }) => count).sort((one, other) => other.count - one.count);

/** @param {{scene: import("./scene.js").Scene}} props */
export function Recap({ scene: { board, seats } }) {
  if (!board.recap) return null;
  const { gems, dealt, kept } = board.recap;
  const blows = dealt.flatMap((row, from) =>
    row.map((count, to) => ({ from: seats[from].name, to: seats[to].name, count })),
  );
  /** @type {(counts: number[], key: string) => string[]} */
  const tallies = (counts, key) =>
    ranked(counts.map((count, seat) => ({ name: seats[seat].name, count }))).map((one) => t(key, one));
  const parts = Object.entries({
    wins: board.rounds > 1 ? tallies(board.wins, "recap.wins.line") : [],
    gems: gems.map(({ seat, letter, text, list }) =>
      h(Told, { card: letter, board, head: text, text: `${seats[seat].name} · ${list}` }),
    ),
    dealt: ranked(blows)
      .slice(0, 3)
      .map((blow) => t("recap.dealt.line", blow)),
    kept: tallies(kept, "recap.kept.line"),
  });
  const sections = parts
    .filter(([, lines]) => lines.length)
    .map(([name, lines]) => [
      h("h2", null, t(`recap.${name}`)),
      h(
        "ul",
        { class: "stack" },
        lines.map((line) => h("li", null, line)),
      ),
    ]);
  return sections.length ? h("div", { class: "cl-recap stack" }, sections) : null;
}
