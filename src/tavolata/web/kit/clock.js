import { fill, h, set, svg } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("../games/contract.js").Wait} Wait */

/** Milliseconds, or null with no clock. The date is never asked, because a phone's may be wrong. @param {Wait | null} wait */
export function timeLeft(wait) {
  if (wait?.left_ms == null) return null;
  return Math.max(0, wait.left_ms - (wait.running ? performance.now() - wait.at : 0));
}

/**
 * A ring of seconds: `new TurnClock()`, then `show(scene.wait)` at every update. It is `--size` wide, and hidden with no
 * clock. A countdown has `data-countdown` and is counted apart, 20 to 1 and then 5 to 1, unless `isOneCount` is set.
 */
export class TurnClock extends HTMLElement {
  #ring = svg("circle", { cx: 20, cy: 20, r: 17, pathLength: 1 });
  #face = svg("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, this.#ring);
  #digits = h("b");
  /** @type {Wait | null} */
  #wait = null;
  #timer = 0;
  isOneCount = false;

  /** @param {Wait | null} wait */
  show(wait) {
    this.#wait = wait;
    this.#draw();
  }

  connectedCallback() {
    fill(set(this, { role: "timer" }), this.#face, this.#digits);
    this.#draw();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #draw() {
    clearTimeout(this.#timer);
    const wait = this.#wait;
    const left = timeLeft(wait);
    this.hidden = left === null;
    if (!wait || left === null) return;
    const aloud = wait.countdown_ms;
    const isCounting = aloud > 0 && left <= aloud;
    const apart = this.isOneCount ? 0 : aloud;
    const [part, whole] = isCounting && apart ? [left, apart] : [left - apart, (wait.total_ms ?? left) - apart];
    const count = Math.ceil(part / 1000);
    fill(this.#digits, count);
    set(this.#ring, { "stroke-dashoffset": (1 - Math.min(1, part / (whole || 1))).toFixed(3) });
    set(this, { "data-countdown": isCounting, "aria-label": t("seconds_left", { count }) });
    if (wait.running && left && this.isConnected) this.#timer = setTimeout(() => this.#draw(), 100);
  }
}

customElements.define("turn-clock", TurnClock);
