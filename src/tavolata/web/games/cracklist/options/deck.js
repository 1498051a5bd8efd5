// Leaving out lists of the red deck.
import { button, fill, h } from "../../../kit/dom.js";
import { openSheet, toast } from "../../../kit/sheet.js";
import { fold } from "../initials.js";
import { askForLists, t } from "./api.js";

/** @param {import("./shelf.js").Lobby} lobby @param {import("./options.js").CrackOptions} panel */
export async function openDeck(lobby, panel) {
  const { language } = lobby.room;
  /** @type {import("../../../types/table.js").ListInfo[]} */
  let deck;
  try {
    deck = await (await askForLists(lobby, `?lang=${language}`)).json();
  } catch (error) {
    return toast(/** @type {Error} */ (error).message);
  }
  const rows = deck
    .filter(({ level }) => panel.options.levels.includes(level))
    .sort((one, other) => one.title.localeCompare(other.title, language))
    .map(({ id, title, level }) => {
      const box = h("input", { type: "checkbox", onchange: (event) => choose([id], event.target.checked) });
      const item = h(
        "li",
        {},
        h("label", {}, box, h("span", { lang: language }, title), h("small", "note", t(`level.${level}`))),
      );
      return { id, box, item, words: fold(title) };
    });
  const search = h("input", {
    type: "search",
    "aria-label": t("deck.search"),
    placeholder: t("deck.search"),
    oninput: () => draw(),
  });
  const count = h("p", { class: "note", role: "status" });
  const found = () => rows.filter(({ item }) => !item.hidden).map(({ id }) => id);

  function draw() {
    const [wanted, leftOut] = [fold(search.value).trim().split(" "), panel.options.left_out];
    for (const { id, box, item, words } of rows) {
      item.hidden = !wanted.every((word) => words.includes(word));
      box.checked = !leftOut.includes(id);
    }
    fill(count, t("deck.found", { count: found().length }));
  }

  /** @param {string[]} ids @param {boolean} isPlayed */
  async function choose(ids, isPlayed) {
    const others = panel.options.left_out.filter((id) => !ids.includes(id));
    await panel.change({ left_out: isPlayed ? others : [...others, ...ids] });
    draw();
  }

  draw();
  const sheet = openSheet(
    t("deck"),
    search,
    count,
    h(
      "div",
      "actions",
      button("button", () => choose(found(), true), t("deck.all")),
      button("button", () => choose(found(), false), t("deck.none")),
    ),
    h(
      "ul",
      "cl-deck",
      rows.map(({ item }) => item),
    ),
    h(
      "div",
      "actions",
      button("button primary", () => sheet.close(), t("done")),
    ),
  );
}
