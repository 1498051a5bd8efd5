import { portrait } from "../art/creatures.js";
import { fill, h, icon, set } from "./dom.js";
import { t } from "./words.js";

/** A creature's face on a plate, `--avatar` wide. It is decorative. @param {readonly number[]} parts */
export const avatar = (parts) => h("span", { class: "avatar", "--hue": (parts[0] * 67 + 30) % 360 }, portrait(parts));

/**
 * Who sits somewhere: `new SeatChip().show(seat)`, and `show` again at every update. It is a row, or with the class
 * "stacked" a column. A long name is cut to the width that it is given.
 */
export class SeatChip extends HTMLElement {
  #drawn = "";

  /**
   * @param {{name: string, avatar: readonly number[], bot?: string | null, present?: boolean}} seat
   * @param {{active?: boolean, you?: boolean}} [marks] `active` rings the seat that the table is waiting for.
   */
  show({ name, avatar: parts, bot, present = true }, { active = false, you = false } = {}) {
    const mark = bot ? "bot" : present ? null : "away";
    set(this, { "data-active": active, "data-mark": mark, "data-you": you });
    const drawn = JSON.stringify([name, parts, mark, you]);
    if (drawn === this.#drawn) return this;
    this.#drawn = drawn;
    const said = [you && t("mark.you"), mark && t(`mark.${mark}`)].filter(Boolean).join(", ");
    return fill(
      this,
      h("span", "face", avatar(parts), mark && h("span", { class: "mark", title: t(`mark.${mark}`) }, icon(mark))),
      h("bdi", "name", name),
      said && h("span", "unseen", ` (${said})`),
    );
  }
}

customElements.define("seat-chip", SeatChip);
