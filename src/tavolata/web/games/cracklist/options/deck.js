// Leaving out lists of the red deck.
import { api } from "../../../net/api.js";
import { Button } from "../../../ui/controls.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Sheet } from "../../../ui/sheet.js";
import { translator } from "../../../ui/words.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { fold } from "../initials.js";

/** @typedef {import("../../../types/table.js").ListInfo} ListInfo */

const t = translator("games/cracklist/options");

/**
 * @param {object} props
 * @param {import("../../contract.js").Lobby} props.lobby
 * @param {import("../../../types/cracklist.js").Options} props.options
 * @param {(change: {left_out: string[]}) => unknown} props.onChoose
 * @param {() => void} props.onClose
 */
export function DeckSheet({ lobby, options, onChoose, onClose }) {
  const { language } = lobby.room;
  /** @type {ListInfo[] | import("../../../net/api.js").Problem | null} */
  const loaded = useLoaded(() => api(`lists?lang=${language}`).catch((problem) => problem), [language]);
  const [search, setSearch] = useState("");
  const wanted = fold(search).trim().split(" ");
  const found = (Array.isArray(loaded) ? loaded : [])
    .filter(({ level, title }) => options.levels.includes(level) && wanted.every((word) => fold(title).includes(word)))
    .sort((one, other) => one.title.localeCompare(other.title, language));

  /** @param {ListInfo[]} lists @param {boolean} isPlayed */
  function choose(lists, isPlayed) {
    const ids = lists.map(({ id }) => id);
    const others = options.left_out.filter((id) => !ids.includes(id));
    return onChoose({ left_out: isPlayed ? others : [...others, ...ids] });
  }
  const rows = found.map((list) => {
    const isPlayed = !options.left_out.includes(list.id);
    const box = h("input", { type: "checkbox", checked: isPlayed, onChange: () => choose([list], !isPlayed) });
    const level = h("small", { class: "note" }, t(`level.${list.level}`));
    return h(
      "li",
      { key: list.id },
      h(
        "label",
        null,
        box,
        h("i", { "aria-hidden": true }, list.emoji),
        h("span", { lang: language, translate: false }, list.title),
        level,
      ),
    );
  });
  const status = Array.isArray(loaded) ? t("deck.found", { count: found.length }) : loaded && lobby.explain(loaded);
  return h(
    Sheet,
    { title: t("deck"), onClose },
    h("input", {
      type: "search",
      "aria-label": t("deck.search"),
      placeholder: t("deck.search"),
      onInput: (/** @type {any} */ { target }) => setSearch(target.value),
    }),
    h("p", { class: "note", role: "status" }, status),
    h(
      "div",
      { class: "actions" },
      h(Button, { onPress: () => choose(found, true) }, t("deck.all")),
      h(Button, { onPress: () => choose(found, false) }, t("deck.none")),
    ),
    h("ul", { class: "cl-deck" }, rows),
    h("div", { class: "actions" }, h(Button, { class: "button primary", onPress: onClose }, t("done"))),
  );
}
