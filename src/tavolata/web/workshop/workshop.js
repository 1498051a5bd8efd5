// The game within the game: match parts by their numbers, or mix a new creature.
import { creature } from "../art/creatures.js";
import { button, fill, h, icon, loadStyle, set } from "../kit/dom.js";
import { sound } from "../kit/effects.js";
import { choiceField } from "../kit/fields.js";
import { openSheet, toast } from "../kit/sheet.js";
import { loadWords, translator } from "../kit/words.js";
import { Bench, MOULDS, nameOf, shuffled } from "./bench.js";
import { Puzzle } from "./puzzle.js";
import { Shelf } from "./shelf.js";

/** @typedef {import("./bench.js").Avatar} Avatar */

const t = translator("workshop");
const DIE = "M4 4h16v16H4zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0";

/** Resolves to the creature that the player keeps, or to null if they leave. @param {readonly number[]} avatar @returns {Promise<Avatar | null>} */
export async function openWorkshop(avatar) {
  try {
    await Promise.all([loadWords("workshop"), loadStyle("workshop/workshop.css")]);
  } catch {
    toast(t("error.unreachable"));
    return null;
  }
  /** @type {Avatar} */
  let parts = [avatar[0], avatar[1], avatar[2]];

  const bench = new Bench((at, by) => {
    sound("card");
    mix(
      parts.map((number, place) => (place === at ? (number + by + MOULDS.length) % MOULDS.length : number)),
      by,
    );
  });
  const shelf = new Shelf((number) => {
    switchTo("mix");
    mix([number, number, number]);
    bench.element.scrollIntoView({ block: "center" });
  });
  const puzzle = new Puzzle(bench, shelf, (number) => {
    parts = [number, number, number];
  });

  /** @param {number[]} wanted @param {number} [way] The side that new parts come in from. */
  function mix([head, body, feet], way = 0) {
    parts = [head, body, feet];
    bench.show(parts, nameOf(parts), way);
    if (head !== body || body !== feet) return;
    bench.celebrate();
    shelf.add(head);
  }

  /** @param {"mix" | "match"} mode */
  function switchTo(mode) {
    modes.show(mode);
    set(whole, { "data-mode": mode });
    if (mode === "match") puzzle.start();
    else bench.show(parts, nameOf(parts));
  }

  const modes = choiceField(
    t("mode"),
    /** @type {const} */ (["mix", "match"]).map((mode) => [mode, t(mode)]),
    switchTo,
  );
  const surprise = button(
    "button ws-surprise",
    () => {
      sound("deal");
      mix(shuffled(MOULDS));
    },
    icon(DIE),
    t("surprise"),
  );
  const whole = h("div", "stack ws", modes, bench.element, surprise, puzzle.element, shelf.element);
  const keep = button("button primary big ws-keep", () => sheet.close("keep"));
  bench.onshow = () => fill(keep, creature(parts), t("keep"));
  const sheet = openSheet(t("title"), whole, h("div", "actions", keep));
  switchTo("mix");
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "keep" ? parts : null)),
  );
}
