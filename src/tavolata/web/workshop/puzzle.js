import { part } from "../art/creatures.js";
import { button, fill, h, set } from "../kit/dom.js";
import { sound } from "../kit/effects.js";
import { translator } from "../kit/words.js";
import { KINDS, MOULDS, nameOf, partName, shuffled } from "./bench.js";

const t = translator("workshop");
const DECOYS = 3;

/** A head is given: find the body and the feet that bear its number (G1). */
export class Puzzle {
  element = h("div", "ws-puzzle");
  #bench;
  #shelf;
  #solved;
  #number = -1;

  /** @param {import("./bench.js").Bench} bench @param {import("./shelf.js").Shelf} shelf @param {(number: number) => void} solved */
  constructor(bench, shelf, solved) {
    this.#bench = bench;
    this.#shelf = shelf;
    this.#solved = solved;
  }

  start() {
    const missing = MOULDS.filter((number) => !this.#shelf.has(number));
    [this.#number] = shuffled(missing.length ? missing : MOULDS.filter((number) => number !== this.#number));
    this.#ask(1);
  }

  /** @param {number} at Which part is wanted. */
  #ask(at) {
    const [wanted, kind] = [this.#number, KINDS[at]];
    /** @type {(tried: number | null) => (number | null)[]} */
    const wearing = (tried) => KINDS.map((_, place) => (place < at ? wanted : place === at ? tried : null));
    this.#bench.show(wearing(null), t(`find.${kind}`, { number: wanted + 1 }));
    const decoys = shuffled(MOULDS.filter((number) => number !== wanted)).slice(0, DECOYS);
    const pieces = shuffled([wanted, ...decoys]).map((number) => {
      const label = t("piece", { number: number + 1, name: partName(at, number) });
      const piece = button(
        { class: "button ws-piece", "aria-label": label },
        () => {
          if (number === wanted) return this.#fit(at);
          sound("bad");
          set(piece, { "data-tried": true });
          this.#bench.show(wearing(number), t("wrong", { tried: number + 1, number: wanted + 1 }));
          this.#bench.shake();
        },
        part(kind, number),
        h("b", "ws-number", number + 1),
      );
      return piece;
    });
    this.#offer(pieces);
  }

  /** @param {number} at */
  #fit(at) {
    sound("good");
    if (at + 1 < KINDS.length) return this.#ask(at + 1);
    const parts = KINDS.map(() => this.#number);
    this.#solved(this.#number);
    this.#shelf.add(this.#number);
    this.#bench.show(parts, t("found", { name: nameOf(parts) }));
    this.#bench.celebrate();
    this.#offer([button("button ws-next", () => this.start(), t("next"))]);
  }

  /** @param {HTMLElement[]} buttons */
  #offer(buttons) {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, buttons);
    if (hadFocus) buttons[0].focus();
  }
}
