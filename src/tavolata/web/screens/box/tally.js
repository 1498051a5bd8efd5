// Rounds won, by name.
import { Button, IconButton, UNCORRECTED } from "../../ui/controls.js";
import { useDraft } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { useSheet } from "../../ui/sheet.js";
import { guardTaps } from "../../ui/tap-guard.js";
import { h } from "../../vendor/preact.js";
import { hasPlayer, scored } from "./evening.js";
import { t } from "./words.js";

/** @import { Player } from "./evening.js" */
/** @typedef {(update: (players: Player[]) => Player[]) => void} Change */

const LONGEST_NAME = 20;

/** @param {{players: Player[], onChange: Change}} props */
export function Tally({ players, onChange }) {
  const [typed, setTyped] = useDraft("box.name", "", "");
  const sheet = useSheet();
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const name = typed.trim();
    if (hasPlayer(players, name)) return toast(t("tally.taken", { name }));
    if (name) onChange((now) => [...now, { name, rounds: 0 }]);
    setTyped(null);
  }
  async function reset() {
    if (!(await sheet.confirm(t("tally.reset.ask"), t("tally.reset")))) return;
    onChange((now) => now.map(({ name }) => ({ name, rounds: 0 })));
  }
  const input = h("input", {
    ...UNCORRECTED,
    value: typed,
    maxLength: LONGEST_NAME,
    "aria-label": t("tally.name"),
    placeholder: t("tally.name"),
    onInput: (/** @type {any} */ { target }) => setTyped(target.value),
  });
  const rows = players.map((player) => h(Row, { key: player.name, player, onChange }));
  return h(
    "section",
    { class: "panel stack box-tally" },
    h("h2", null, t("tally")),
    rows.length > 0 && h("ul", { class: "stack" }, rows),
    h("form", { class: "box-line", onSubmit }, input, h("button", { class: "button" }, t("tally.add"))),
    players.some(({ rounds }) => rounds) && h(Button, { class: "button quiet", onPress: reset }, t("tally.reset")),
    sheet.node,
  );
}

/** @param {{player: Player, onChange: Change}} props */
function Row({ player: { name, rounds }, onChange }) {
  function lower() {
    // At nought the button removes the name, and a second tap was not meant for that, nor for the next row.
    if (rounds <= 1) guardTaps();
    onChange((now) => (rounds ? scored(now, name, -1) : now.filter((one) => one.name !== name)));
  }
  const less = rounds
    ? { class: "button round", icon: "minus", label: t("minus", { label: name }) }
    : { icon: "close", label: t("tally.remove", { name }) };
  const more = { class: "button round", icon: "plus", label: t("plus", { label: name }) };
  return h(
    "li",
    null,
    h("bdi", { translate: false }, name),
    h(IconButton, { ...less, onPress: lower }),
    h("output", { "aria-label": name }, rounds),
    h(IconButton, { ...more, onPress: () => onChange((now) => scored(now, name, 1)) }),
  );
}
