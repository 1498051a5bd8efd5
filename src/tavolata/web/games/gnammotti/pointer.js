// A pointing hand, which shows where to tap until this device has made that kind of move.
import { recall, remember } from "../../net/memory.js";
import { h } from "../../vendor/preact.js";
import { PointingHand } from "./pictures.js";

/** @typedef {"pick" | "bite"} Lesson */

// Lessons are kept with the tips, so that the setting which shows those again brings the hand back too.
const seen = () => recall("hints", /** @type {string[]} */ ([]));
const nameOf = (/** @type {Lesson} */ lesson) => `gnammotti.pointer.${lesson}`;

/** @param {import("./types.js").Move} move */
export function learn({ type }) {
  if (type === "pick" || type === "bite") remember("hints", [...new Set([...seen(), nameOf(type)])]);
}

/** It goes inside the button to tap. @param {{lesson: Lesson}} props */
export function Pointer({ lesson }) {
  return seen().includes(nameOf(lesson)) ? null : h("span", { class: "gn-pointer" }, h(PointingHand, null));
}
