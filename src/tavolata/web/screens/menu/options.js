// The host's options: the presets first, and the whole form behind "More options".
import { GAMES, loadGame } from "../../games/registry.js";
import { LANGUAGE_CODES } from "../../locales/languages.js";
import { remember } from "../../net/memory.js";
import { runsTable } from "../../net/table-state.js";
import { Button } from "../../ui/controls.js";
import { ChoiceField, MenuField, SwitchField } from "../../ui/fields.js";
import { Sheet, useCloseWhen } from "../../ui/sheet.js";
import { t, translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { changeLanguage, PresetChoices } from "../lobby/presets.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {string} game */
export async function loadOptionsSheet(game) {
  const rules = await loadGame(game);
  const GameOptions = await rules.loadOptions();
  const words = translator(`games/${game}`);
  return (/** @type {{table: Table, onClose: () => void}} */ { table, onClose }) => {
    const { room, you } = table;
    useCloseWhen(!runsTable(you) || room.game !== game, onClose);
    const problem = room.problem?.code !== "too_few_seats" && room.problem && table.explain(room.problem);
    const form = h(
      "div",
      { class: "stack" },
      h(SeatField, {
        table,
        part: "starter",
        label: words("starter"),
        note: t("options.starter.note"),
        none: t("options.chance"),
      }),
      words.has("honoured") &&
        h(SeatField, { table, part: "honoured", label: words("honoured"), none: t("options.nobody") }),
      h(TeamsField, { table }),
      h(GameOptions, { lobby: table }),
      h(LockField, { table }),
    );
    return h(
      Sheet,
      { title: t("options.of", { game: GAMES[game].title }), onClose },
      h(PresetChoices, { table }),
      rules.hasWords && h(LanguageField, { table }),
      GameOptions.Upfront && h(GameOptions.Upfront, { lobby: table }),
      h("details", { class: "shell-more" }, h("summary", null, t("options.more")), form),
      h(
        "div",
        { class: "actions shell-foot" },
        h("p", { class: "problem", role: "status" }, problem),
        h("div", { class: "actions" }, h(Button, { class: "button primary", onPress: onClose }, t("done"))),
      ),
    );
  };
}

/** @param {{table: Table}} props */
export function LockField({ table: { room, ask } }) {
  return h(SwitchField, {
    label: t("options.lock"),
    note: t("options.lock.note"),
    value: room.locked,
    onChange: (locked) => ask({ type: "configure", locked }),
  });
}

/** @param {{table: Table}} props */
function LanguageField({ table }) {
  return h(ChoiceField, {
    label: t("options.language"),
    note: t("options.language.note"),
    choices: LANGUAGE_CODES.map((value) => ({ value, label: t(`language.${value}`) })),
    value: table.room.language,
    onChange(language) {
      remember("word_language", language);
      return changeLanguage(table, language);
    },
  });
}

/** @param {{table: Table, part: "starter" | "honoured", label: string, note?: string, none: string}} props */
function SeatField({ table: { room, ask }, part, label, note, none }) {
  const seats = room.seats.map(({ id, name }) => ({ value: id, label: name }));
  return h(MenuField, {
    label,
    note,
    choices: [{ value: null, label: none }, ...seats],
    value: room[part],
    onChange: (seat) => ask({ type: "configure", [part]: seat }),
  });
}

/** @param {{table: Table}} props */
function TeamsField({ table: { room, ask } }) {
  const players = room.seats.flatMap(({ people }) => people).length;
  const now = room.teams ? room.seats.filter(({ people }) => people.length).length : null;
  const most = Math.max(Math.min(room.max_seats, players - 1), now ?? 0);
  const counts = Array.from({ length: most - 1 }, (_, at) => at + 2);
  if (!room.teams && !counts.length) return null;
  const teams = counts.map((count) => ({ value: count, label: t("options.teams.count", { count }) }));
  return h(MenuField, {
    label: t("options.teams"),
    note: t("options.teams.note"),
    choices: [{ value: null, label: t("options.teams.none") }, ...teams],
    value: now,
    onChange: (count) => ask({ type: "teams", count }),
  });
}
