// The lobby on a shared screen: how to come in, what will be played, and who has come.
/* eslint-disable compat/compat -- where there is no full screen, there is no button for it. */
import { GAMES } from "../../games/registry.js";
import { IconButton } from "../../ui/controls.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Invitation } from "../lobby/invitation.js";
import { Remarks, status } from "../lobby/lobby.js";
import { Party } from "../lobby/party.js";
import { ChosenPreset } from "../lobby/presets.js";
import { Page } from "../page.js";
import { TableBar } from "../table/bar.js";
import { SoundButtons } from "./loudspeaker.js";

/** @typedef {import("../table/table.js").Table} Table */

const t = translator("screens/tv");
const MOST_IN_ONE_ROW = 4;
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** @param {{table: Table}} props */
export function TvLobby({ table }) {
  const { room } = table;
  // Newcomers join a team, so teams have no empty plates, and the room goes to their names.
  const places = Math.max(room.teams ? 0 : room.max_seats, room.seats.length);
  const rows = places > MOST_IN_ONE_ROW ? 2 : 1;
  return h(
    Page,
    { view: "lobby", header: h(TableBar, { table }), isScreen: true },
    h("h1", { class: "unseen" }, t("lobby.title", { code: room.code })),
    h(
      "div",
      { class: "shell-tv", "data-rows": rows, style: { "--columns": Math.ceil(places / rows) } },
      h("p", { class: "shell-tv-brand" }, "Tavolata"),
      h(Invitation, { code: room.code, isScreen: true }),
      h(Billboard, { table }),
      h(Party, { table, onOpen: () => {} }),
      h(
        "div",
        { class: "shell-tv-foot" },
        h("p", { role: "status" }, status(table)),
        h(SoundButtons, null),
        document.fullscreenEnabled &&
          h(IconButton, { label: t("full_screen"), icon: CORNERS, onPress: toggleFullScreen }),
      ),
    ),
  );
}

/** @param {{table: Table}} props */
function Billboard({ table }) {
  const { game } = table.room;
  const { title, Cover } = GAMES[game];
  return h(
    "div",
    { key: game, class: "shell-billboard" },
    h(Cover, null),
    h(
      "div",
      null,
      h("div", { class: "row" }, h("h2", null, title), h(ChosenPreset, { table })),
      h("p", null, t(`blurb.${game}`)),
      h(Remarks, { table }),
    ),
  );
}

function toggleFullScreen() {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
