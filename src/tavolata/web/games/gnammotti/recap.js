import { flags } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { listed, translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Figure } from "./pieces.js";
import { piecesOn } from "./scene.js";

/** @import {Scene} from "./types.js" */
/** By seat, the pieces eaten and the pieces served to others. @typedef {{scene: Scene, eaten: number[], served: number[]}} Tally */

const t = translator("games/gnammotti");

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** @param {{scene: Scene}} props */
export function Recap({ scene }) {
  const { fed, plates, picks } = scene.board;
  const reason = scene.outcome?.reason ?? "stopped";
  const eaten = fed.map((_, seat) => sum(fed.map((row) => row[seat])));
  const served = fed.map((row, seat) => sum(row) - row[seat]);
  const left = (scene.outcome?.winners ?? []).flatMap((seat) => plates[seat]);
  const figures = left.map((figure) => h(Figure, { ...figure }));
  const hasPlatter = reason === "drawn" || left.length > 0;
  return h(
    "div",
    { class: "stack gn-recap", "data-reason": reason },
    h("h2", null, t(`recap.${reason}`)),
    hasPlatter && h("div", { class: "gn-platter", ...flags({ empty: !left.length }) }, figures),
    h("p", null, t(`recap.${reason}.text`, { count: piecesOn(left) }), " ", t("recap.picks", { count: picks })),
    h(Awards, { scene, eaten, served }),
    h(Counts, { scene, eaten, served }),
  );
}

/** @param {Tally} props */
function Awards({ scene: { board, seats }, eaten, served }) {
  /** @param {string} key @param {import("../../ui/words.js").Values & {count: number}} values */
  const award = (key, values) =>
    values.count > 0 && h("li", null, h("b", null, t(`recap.${key}`)), t(`recap.${key}.who`, values));

  /** @param {number[]} counts */
  function leaders(counts) {
    const count = Math.max(...counts);
    return { count, names: listed(seats.filter((_, seat) => counts[seat] === count).map(({ name }) => name)) };
  }

  const feasts = board.fed.flatMap((row, cook) => row.map((count, guest) => ({ cook, guest, count })));
  const [{ cook, guest, count }] = feasts.filter((one) => one.cook !== one.guest).sort((a, b) => b.count - a.count);
  return h(
    "ul",
    { class: "gn-awards" },
    award("glutton", leaders(eaten)),
    award("cook", leaders(served)),
    seats.length > 2 && award("feast", { name: seats[cook].name, other: seats[guest].name, count }),
  );
}

/** @param {Tally} props */
function Counts({ scene: { board, seats }, eaten, served }) {
  const headings = ["who", "eaten", "served", "left"].map((key) => h("th", { scope: "col" }, t(`recap.${key}`)));
  const rows = seats.map((who, seat) => {
    const cells = [eaten[seat], served[seat], piecesOn(board.plates[seat])].map((count) => h("td", null, count));
    return h("tr", null, h("th", { scope: "row" }, h(SeatChip, { who })), cells);
  });
  return h(
    "table",
    { "aria-label": t("recap.table") },
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, rows),
  );
}
