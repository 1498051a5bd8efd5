import { each, fill, h, set } from "../../kit/dom.js";
import { SeatChip } from "../../kit/seat.js";
import { translator } from "../../kit/words.js";
import { lay, ownerOf } from "./cards.js";
import { bitten, figure, fitting, keyOf, PARTS } from "./figures.js";
import { picture } from "./pictures.js";

/** @import {Figure, Scene} from "./types.js" */

const t = translator("games/gnammotti");

/** The seat that the page calls "you". @param {Scene} scene */
export const youIn = (scene) => (scene.shared ? null : scene.seat);

/** @type {(tray: HTMLElement, figures: Figure[]) => unknown} */
const serve = (tray, figures) => each(set(tray, fitting(figures.length)), figures, keyOf, figure);

/** One seat: who sits there, their figures and their shields. */
export class Plate {
  chip = new SeatChip();
  tray = h("div", "gn-tray");
  hand = h("span", "gn-hand");
  #crumbs = h("p", "gn-crumbs", t("crumbs"));
  #count = h("b");
  #shields = h("span", { class: "gn-shields", role: "img" }, picture("shield"), this.#count);
  #tag = h("span", "gn-tag");
  element = h(
    "div",
    { class: "gn-plate", role: "group" },
    this.chip,
    this.tray,
    this.#crumbs,
    this.#shields,
    this.#tag,
  );

  /** @param {Scene} scene @param {number} seat @param {string} [tag] What the last card did here. */
  show(scene, seat, tag) {
    const { board, seats, hand } = scene;
    const you = seat === youIn(scene);
    const figures = bitten(board.plates[seat], (you && hand?.chosen) || []);
    const active = board.waiting.includes(seat);
    const count = board.shields[seat];
    const said = active ? t(board.stage === "pick" ? "tag.picking" : "tag.choosing") : tag;
    set(this.element, { "data-seat": seat, "data-active": active, "aria-label": seats[seat].name });
    this.chip.show(seats[seat], { you });
    serve(this.tray, figures);
    this.#crumbs.hidden = figures.length > 0;
    set(this.#shields, { hidden: !count, "aria-label": t("shields", { count }) });
    fill(this.#count, count > 1 && count);
    fill(set(this.#tag, { hidden: !said }), said);
    const cards = scene.hands[seat]?.cards ?? (you && !scene.concealed && hand?.cards);
    lay(this.hand, cards || [], ownerOf(scene));
    if (scene.hands.length) this.element.append(this.hand);
  }
}

export class Reserve {
  tray = h("div", "gn-tray");
  #title = h("p");
  element = h("div", "gn-reserve", this.#title, this.tray);

  /** @param {number[]} creatures */
  show(creatures) {
    fill(this.#title, t("reserve", { count: creatures.length }));
    serve(
      this.tray,
      creatures.map((creature) => ({ creature, parts: PARTS })),
    );
  }
}
