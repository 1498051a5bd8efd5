import { creature, NAMES } from "../art/creatures.js";
import { button, fill, h, icon, set } from "../kit/dom.js";
import { animate, sound, vibrate } from "../kit/effects.js";
import { language, translator } from "../kit/words.js";

/** @typedef {[number, number, number]} Avatar */

const t = translator("workshop");
const SWIPE_PX = 30;

export const KINDS = /** @type {const} */ (["head", "body", "feet"]);
export const MOULDS = [...NAMES.en.keys()];

/** @param {number[]} numbers */
export const shuffled = (numbers) =>
  numbers
    .map((number) => [Math.random(), number])
    .sort(([a], [b]) => a - b)
    .map(([, number]) => number);

/** "tutu". @type {(at: number, number: number) => string} */
export const partName = (at, number) => t(`names.${KINDS[at]}`).split(",")[number];

/** Each of the sixteen has its own name, and a mix is named for its parts. @param {number[]} parts */
export function nameOf(parts) {
  const [head, body, feet] = parts.map((number, at) => partName(at, number));
  return new Set(parts).size === 1 ? NAMES[language][parts[0]] : t("mixed", { head, body, feet });
}

/** The creature being made, with the number of each part and arrows to change it. */
export class Bench {
  #model = button({ class: "ws-model", "aria-label": t("tickle") }, () => this.#tickle());
  #numbers = KINDS.map(() => h("b", { class: "ws-number", "aria-hidden": true }));
  #caption = h("p", { class: "ws-caption", role: "status" });
  #stage = h("div", "ws-stage");
  element = h("div", "ws-bench", this.#stage, this.#caption);
  onshow = () => {};
  /** @type {(number | null)[]} */
  #shown = [];

  /** @param {(at: number, by: number) => void} turn */
  constructor(turn) {
    const rows = KINDS.map((kind, at) => {
      /** @type {(by: number, way: string) => HTMLElement} */
      const arrow = (by, way) =>
        button({ class: "button round", "aria-label": t(`${way}.${kind}`) }, () => turn(at, by), icon(way));
      return h("div", "ws-row", arrow(-1, "left"), this.#numbers[at], arrow(1, "right"));
    });
    fill(this.#stage, this.#model, rows);
    let [start, row] = [0, 0];
    this.#model.onpointerdown = ({ clientX, clientY }) => {
      start = clientX;
      row = Math.max(0, rows.filter((one) => one.getBoundingClientRect().top <= clientY).length - 1);
    };
    this.#model.onpointerup = ({ clientX }) => {
      const canTurn = rows[row].querySelector("button")?.offsetWidth;
      if (canTurn && Math.abs(start - clientX) > SWIPE_PX) turn(row, Math.sign(start - clientX));
    };
  }

  /**
   * @param {(number | null)[]} parts Null for one that is still to be found.
   * @param {string} caption
   * @param {number} [way] New parts come from the right (1), the left (-1) or above (0).
   */
  show(parts, caption, way = 0) {
    const model = creature(parts.map((number) => number ?? 0));
    fill(this.#model, model);
    for (const [at, number] of parts.entries()) {
      const group = /** @type {SVGElement} */ (model.querySelector(`[data-part=${KINDS[at]}]`));
      set(group, { "data-missing": number === null });
      set(fill(this.#numbers[at], number === null ? "?" : number + 1), {
        "data-same": number === parts[0] && parts.lastIndexOf(number) > 0,
      });
      if (number === this.#shown[at]) continue;
      const from = way ? `translate(${way * 50}px,0) rotate(${way * 20}deg)` : "translate(0,-45px)";
      const timing = {
        delay: way ? 0 : (2 - at) * 90,
        easing: "cubic-bezier(.3,1.5,.5,1)",
        fill: /** @type {const} */ ("backwards"),
      };
      animate(group, [{ transform: from, opacity: 0 }, {}], timing);
    }
    set(this.#stage, { "--hue": ((parts[0] ?? 0) * 67 + 30) % 360 });
    this.#shown = [...parts];
    fill(this.#caption, caption);
    this.onshow();
  }

  celebrate() {
    sound("win");
    vibrate([30, 50, 30]);
    animate(
      this.#model,
      { translate: ["0 0", "0 -8%", "0 0", "0 -8%", "0 0"], rotate: ["0deg", "-8deg", "0deg", "8deg", "0deg"] },
      { duration: 800, delay: 250 },
    );
    for (let count = 0; count < 28; count++) {
      const sprinkle = this.#stage.appendChild(h("i", { class: "ws-sprinkle", "--hue": count * 47 }));
      const [x, y] = [Math.cos, Math.sin].map((wave) => wave(count) * (5 + Math.random() * 6));
      const path = {
        translate: ["0 0", `${x}rem ${y}rem`],
        rotate: ["0deg", `${count * 40}deg`],
        opacity: [1, 1, 1, 0],
      };
      animate(sprinkle, path, 1100).then(() => sprinkle.remove());
    }
  }

  shake() {
    animate(this.#model, { rotate: ["0deg", "-7deg", "7deg", "-5deg", "0deg"] }, 400);
  }

  #tickle() {
    sound("pop");
    animate(this.#model, { scale: ["1", "1.15 0.85", "0.9 1.1", "1.05 0.95", "1"] }, 450);
  }
}
