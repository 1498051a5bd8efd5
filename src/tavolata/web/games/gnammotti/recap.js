// What is worth remembering of a game.
import { flags } from "../../ui/controls.js";
import { listed, translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Figure } from "./pieces.js";
import { piecesOn } from "./scene.js";

/** @import {Scene} from "./types.js" */

const t = translator("games/gnammotti");

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** @type {(scene: Scene) => import("../contract.js").Highlights} */
export function highlights(scene) {
  const { fed, plates } = scene.board;
  const eaten = fed.map((_, seat) => sum(fed.map((row) => row[seat])));
  const served = fed.map((row, seat) => sum(row) - row[seat]);
  const left = plates.map(piecesOn);
  const order = [...left.keys()].sort((one, other) => left[other] - left[one] || eaten[one] - eaten[other]);
  const standings = order.map((seat) => ({
    seat,
    score: t("recap.left", { count: left[seat] }),
    note: `${t("recap.eaten", { count: eaten[seat] })}, ${t("recap.served", { count: served[seat] })}`,
  }));
  return { standings, awards: awards(scene, eaten, served), answers: [] };
}

/** @type {(scene: Scene, eaten: number[], served: number[]) => import("../contract.js").Award[]} */
function awards({ board, seats }, eaten, served) {
  /** @param {string} key @param {string} emoji @param {import("../../ui/words.js").Values & {count: number}} values */
  const award = (key, emoji, values) =>
    values.count > 0 ? [{ emoji, title: t(`recap.${key}`), lines: [t(`recap.${key}.who`, values)] }] : [];

  /** @param {number[]} counts */
  function leaders(counts) {
    const count = Math.max(...counts);
    return { count, names: listed(seats.filter((_, seat) => counts[seat] === count).map(({ name }) => name)) };
  }

  const feasts = board.fed.flatMap((row, cook) => row.map((count, guest) => ({ cook, guest, count })));
  const [{ cook, guest, count }] = feasts.filter((one) => one.cook !== one.guest).sort((a, b) => b.count - a.count);
  return [
    ...award("glutton", "🍫", leaders(eaten)),
    ...award("cook", "🍳", leaders(served)),
    ...(seats.length > 2 ? award("feast", "🥄", { name: seats[cook].name, other: seats[guest].name, count }) : []),
  ];
}

/** The chocolate that survived. @param {{scene: Scene}} props */
export function Extra({ scene }) {
  const { plates, picks } = scene.board;
  const reason = scene.outcome?.reason ?? "stopped";
  const left = (scene.outcome?.winners ?? []).flatMap((seat) => plates[seat]);
  const figures = left.map((figure) => h(Figure, { ...figure }));
  const hasPlatter = reason === "drawn" || left.length > 0;
  return h(
    "section",
    { class: "panel stack gn-recap", "data-reason": reason },
    h("h2", null, t(`recap.${reason}`)),
    hasPlatter && h("div", { class: "gn-platter", ...flags({ empty: !left.length }) }, figures),
    h("p", null, t(`recap.${reason}.text`, { count: piecesOn(left) }), " ", t("recap.picks", { count: picks })),
  );
}
