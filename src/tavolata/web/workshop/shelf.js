import { creature } from "../art/creatures.js";
import { button, each, fill, h } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";
import { translator } from "../kit/words.js";
import { MOULDS, nameOf } from "./bench.js";

const t = translator("workshop");
const KEY = "workshop.found";

/** The creatures that this device has put together. The rest are shadows. */
export class Shelf {
  #found = new Set(recall(KEY, /** @type {number[]} */ ([])));
  #title = h("h3");
  #row = h("ul", "ws-shelf");
  element = h("div", "stack", this.#title, this.#row);
  #take;

  /** @param {(number: number) => void} take */
  constructor(take) {
    this.#take = take;
    this.#draw();
  }

  /** @param {number} number */
  has(number) {
    return this.#found.has(number);
  }

  /** @param {number} number */
  add(number) {
    remember(KEY, [...this.#found.add(number)]);
    this.#draw();
  }

  #draw() {
    const count = this.#found.size;
    fill(this.#title, t(count === MOULDS.length ? "shelf.full" : "shelf", { count, all: MOULDS.length }));
    each(
      this.#row,
      MOULDS,
      (number) => `${number} ${this.has(number)}`,
      (number) => {
        const parts = [number, number, number];
        if (!this.has(number)) return h("li", { "aria-hidden": true }, creature(parts));
        return h(
          "li",
          {},
          button({ "aria-label": nameOf(parts), title: nameOf(parts) }, () => this.#take(number), creature(parts)),
        );
      },
    );
  }
}
