import { h } from "../../kit/dom.js";
import { SeatChip } from "../../kit/seat.js";
import { listed, translator } from "../../kit/words.js";
import { figure, piecesOn } from "./figures.js";

const t = translator("games/gnammotti");

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** @param {import("./types.js").Scene} scene */
export function recap({ board, seats, outcome }) {
  const { fed, plates, picks } = board;
  const reason = outcome?.reason ?? "stopped";
  const eaten = seats.map((_, seat) => sum(fed.map((row) => row[seat])));
  const served = fed.map((row, seat) => sum(row) - row[seat]);

  const left = (outcome?.winners ?? []).flatMap((seat) => plates[seat]);
  const plate = h("div", { class: "gn-platter", "data-empty": !left.length }, left.map(figure));

  /** @type {(key: string, counts: number[]) => HTMLElement | false} */
  const award = (key, counts) => {
    const count = Math.max(...counts);
    const names = listed(seats.filter((_, seat) => counts[seat] === count).map(({ name }) => name));
    return count > 0 && h("li", {}, h("b", {}, t(`recap.${key}`)), t(`recap.${key}.who`, { names, count }));
  };
  const feasts = fed.flatMap((row, cook) => row.map((count, guest) => ({ cook, guest, count })));
  const [{ cook, guest, count }] = feasts.filter((one) => one.cook !== one.guest).sort((a, b) => b.count - a.count);
  const feast = t("recap.feast.who", { name: seats[cook].name, other: seats[guest].name, count });
  const hasFeast = count > 0 && seats.length > 2;

  const head = h(
    "tr",
    {},
    ["who", "eaten", "served", "left"].map((key) => h("th", { scope: "col" }, t(`recap.${key}`))),
  );
  const rows = seats.map((one, seat) => {
    const counts = [eaten[seat], served[seat], piecesOn(plates[seat])];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, new SeatChip().show(one)),
      counts.map((number) => h("td", {}, number)),
    );
  });

  return h(
    "div",
    { class: "stack gn-recap", "data-reason": reason },
    h("h2", {}, t(`recap.${reason}`)),
    (reason === "drawn" || left.length > 0) && plate,
    h("p", {}, t(`recap.${reason}.text`, { count: piecesOn(left) }), " ", t("recap.picks", { count: picks })),
    h(
      "ul",
      "gn-awards",
      award("glutton", eaten),
      award("cook", served),
      hasFeast && h("li", {}, h("b", {}, t("recap.feast")), feast),
    ),
    h("table", { "aria-label": t("recap.table") }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
