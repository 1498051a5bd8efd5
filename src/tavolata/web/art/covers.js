// A picture for each game, 200 by 120, to know it by before it is loaded.
import { h } from "../vendor/preact.js";
import { Creature } from "./creatures.js";

/** @param {{colour: string, children?: import("../vendor/preact.js").ComponentChildren}} props */
function Cover({ colour, children }) {
  const style = { "--backdrop": colour };
  return h("svg", { class: "shell-cover", viewBox: "0 0 200 120", "aria-hidden": true, style }, children);
}

/** @param {{turn: number, fill: string, d: string}} props */
function Card({ turn, fill, d }) {
  return h(
    "g",
    { transform: `rotate(${turn} 100 215) translate(74 16)`, "stroke-linecap": "round", "stroke-linejoin": "round" },
    h("rect", { width: 52, height: 76, rx: 8, fill, stroke: "#35200f", "stroke-width": 2.5 }),
    h("path", { d, fill: "none", stroke: "#fff", "stroke-width": 6.5 }),
  );
}

export function LetterCards() {
  return h(
    Cover,
    { colour: "#ffc63d" },
    h(Card, { turn: -19, fill: "#cf3520", d: "M12 22h.1m9 0h15M12 38h.1m9 0h15M12 54h.1m9 0h15" }),
    h(Card, { turn: -6, fill: "#1f54d6", d: "M11 55l12-34 12 34M15 45h16" }),
    h(Card, { turn: 6, fill: "#1f54d6", d: "M14 21v34h11a9 9 0 0 0 0-18H14h9a8 8 0 0 0 0-16z" }),
    h(Card, { turn: 19, fill: "#1f54d6", d: "M38 26a15 17 0 1 0 0 24" }),
  );
}

export function BittenCreatures() {
  const size = { width: 80, height: 112 };
  return h(
    Cover,
    { colour: "#f7b9c4" },
    h(Creature, { parts: [2, 2, 2], missing: ["feet"], x: -2, y: 7, ...size }),
    h(Creature, { parts: [0, 0, 0], x: 60, y: 2, ...size }),
    h(Creature, { parts: [13, 13, 13], missing: ["head"], x: 122, y: 7, ...size }),
  );
}
