import { GAMES } from "../../games/registry.js";
import { personOf, runsTable } from "../../net/table-state.js";
import { Button, Icon } from "../../ui/controls.js";
import { useSheet } from "../../ui/sheet.js";
import { language, t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Page } from "../page.js";
import { loadSheet, TableBar } from "../table/bar.js";
import { FarAwayField } from "../table/room-sound.js";
import { Invitation, openScreen } from "./invitation.js";
import { Party } from "./party.js";
import { ChosenPreset, PresetChoices } from "./presets.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {{table: Table}} props */
export function LobbyScreen({ table }) {
  const { room, you } = table;
  const sheet = useSheet({ table });
  const loadOptions = async () => (await import("../menu/options.js")).loadOptionsSheet(room.game);
  const side = h(
    "div",
    { class: "stack" },
    h(Invitation, { code: room.code, isScreen: false }),
    h("h2", { class: "unseen" }, t("lobby.game")),
    h("div", { class: "shell-games" }, runsTable(you) ? h(GameChoices, { table }) : h(ChosenGame, { game: room.game })),
    h(Remarks, { table }),
  );
  return h(
    Page,
    { view: "lobby", header: h(TableBar, { table }) },
    h("h1", { class: "unseen" }, t("lobby.title", { code: room.code })),
    h(
      "div",
      { class: "shell-lobby" },
      side,
      h(
        "div",
        { class: "stack shell-company" },
        h(ScreenButton, { table }),
        h(Party, { table, onOpen: (name, props) => sheet.open(loadSheet(name), props) }),
        runsTable(you) ? h(PresetChoices, { table }) : h(FarAwayField, { table }),
      ),
    ),
    h(
      Dock,
      { table, startLabel: t("lobby.start") },
      runsTable(you) && h(Button, { class: "button big", onPress: () => sheet.open(loadOptions()) }, t("options")),
    ),
    sheet.node,
  );
}

/** Its style keeps it from phones. @param {{table: Table}} props */
function ScreenButton({ table: { room, you } }) {
  if (!runsTable(you) || room.locked || room.screens.some(({ present }) => present)) return null;
  const look = { class: "button shell-open-screen", onPress: () => openScreen(room.code) };
  return h(Button, look, h(Icon, { icon: "screen" }), t("screen.open"));
}

/** @param {{table: Table}} props */
function GameChoices({ table: { room, ask } }) {
  return Object.entries(GAMES).map(([game, { title, Cover }]) =>
    h(
      Button,
      {
        class: "button shell-game-choice",
        "aria-pressed": game === room.game,
        onPress: () => ask({ type: "configure", game }),
      },
      h(Cover, null),
      h("span", null, h(Icon, { icon: "check" }), title),
    ),
  );
}

/** @param {{game: string}} props */
function ChosenGame({ game }) {
  const { title, Cover } = GAMES[game];
  const words = h("span", { class: "shell-words" }, h("b", null, title), t(`blurb.${game}`));
  return h("div", { class: "shell-game-box" }, h(Cover, null), words);
}

/** What is better known before the deal than after. @param {{table: Table}} props */
export function Remarks({ table }) {
  const { room, you, rules, ask } = table;
  const isOtherLanguage = rules?.hasWords && room.language !== language.value;
  const advice = runsTable(you) && rules?.advise?.(room);
  return h(
    "div",
    { class: "stack shell-remarks" },
    !you.screen && !runsTable(you) && h(ChosenPreset, { table }),
    isOtherLanguage && h("p", { class: "note" }, t(`lobby.words.${room.language}`)),
    advice &&
      h(
        "div",
        { class: "shell-advice" },
        h("p", null, advice.text),
        h(Button, { onPress: () => ask(advice.request) }, advice.label),
      ),
  );
}

/**
 * The foot of a screen between games: whom to wait for, or the host's start button with the children beside it.
 * @param {{table: Table, startLabel: string, children?: import("../../ui/controls.js").Children}} props
 */
export function Dock({ table, startLabel, children }) {
  const { room, you, ask } = table;
  const start = h(
    Button,
    { class: "button primary big", isOff: !!room.problem, onPress: () => ask({ type: "start" }) },
    startLabel,
  );
  return h(
    "div",
    { class: "shell-dock" },
    h("p", { role: "status" }, status(table)),
    you.host && h("div", { class: "actions" }, children, start),
  );
}

/** @param {Table} table */
export function status({ room, you, explain }) {
  if (!you.host) {
    const host = personOf(room, room.host);
    return host ? t("lobby.waiting", { name: host.name }) : t("lobby.empty");
  }
  if (room.problem?.code === "too_few_seats") return t("lobby.alone");
  return room.problem && explain(room.problem);
}
