// A picture for each game, 200 by 120, to know it by before it is loaded.
import { set, svg } from "../kit/dom.js";
import { creature } from "./creatures.js";

/** @type {(colour: string, pieces: SVGElement[]) => SVGElement} */
const cover = (colour, pieces) =>
  svg("svg", { class: "shell-cover", viewBox: "0 0 200 120", "aria-hidden": true, "--backdrop": colour }, pieces);

/** @type {(turn: number, fill: string, d: string) => SVGElement} */
const card = (turn, fill, d) =>
  svg(
    "g",
    { transform: `rotate(${turn} 100 215) translate(74 16)`, "stroke-linecap": "round", "stroke-linejoin": "round" },
    svg("rect", { width: 52, height: 76, rx: 8, fill, stroke: "#35200f", "stroke-width": 2.5 }),
    svg("path", { d, fill: "none", stroke: "#fff", "stroke-width": 6.5 }),
  );

export const letterCards = () =>
  cover("#ffc63d", [
    card(-19, "#cf3520", "M12 22h.1m9 0h15M12 38h.1m9 0h15M12 54h.1m9 0h15"),
    card(-6, "#1f54d6", "M11 55l12-34 12 34M15 45h16"),
    card(6, "#1f54d6", "M14 21v34h11a9 9 0 0 0 0-18H14h9a8 8 0 0 0 0-16z"),
    card(19, "#1f54d6", "M38 26a15 17 0 1 0 0 24"),
  ]);

export const bittenCreatures = () =>
  cover(
    "#f7b9c4",
    [
      creature([2, 2, 2], { missing: ["feet"] }),
      creature([0, 0, 0]),
      creature([13, 13, 13], { missing: ["head"] }),
    ].map((figure, at) => set(figure, { x: at * 62 - 2, y: at === 1 ? 2 : 7, width: 80, height: 112 })),
  );
