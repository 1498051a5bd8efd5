// A stay at one table: its connection, and the screen that follows from what the server last said.
import { explain, loadGame } from "../../games/registry.js";
import { reloadIfOutdated } from "../../net/release.js";
import { TableClient } from "../../net/table-client.js";
import { isAsked, isHere, newTeammates, personOf } from "../../net/table-state.js";
import { Button } from "../../ui/controls.js";
import { sound } from "../../ui/effects.js";
import { useChange, useLoaded, useStore, useWindowEvent } from "../../ui/hooks.js";
import { loadFolder, loadStyle } from "../../ui/loading.js";
import { announce, layers, toast } from "../../ui/messages.js";
import { setVoiceDefault } from "../../ui/speech.js";
import { listed, t } from "../../ui/words.js";
import { useLayoutEffect, useMemo } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { DoorScreen, OfferScreen } from "../door/door.js";
import { GameScreen } from "../game/game.js";
import { LobbyScreen } from "../lobby/lobby.js";
import { go, ProblemScreen, UnreachableScreen, WaitingScreen } from "../page.js";
import { useAlbo } from "./albo.js";
import { useLargeText } from "./large-text.js";
import { Warning } from "./notices.js";
import { useRoomSound } from "./room-sound.js";
import { useSetup } from "./setup.js";
import { useWakeLock } from "./wake-lock.js";

/** @import { Game, Lobby } from "../../games/contract.js" */
/** @import { TableState } from "../../net/table-state.js" */

/**
 * The table as it is now, and the ways to act on it. `rules` is null while the game's code is on its way.
 * @typedef {TableState & Lobby & {rules: Game | null, tell: (message: object) => void}} Table
 */

/** Refusals that only mean that somebody else was quicker. */
const RACES = ["stale", "wrong_stage", "already_answered", "game_over"];

const isInside = (/** @type {TableState["you"]} */ you) => you.screen || you.people.length > 0;
const failed = () => /** @type {const} */ ("failed");

async function loadTv() {
  const styles = ["screens/tv/lobby.css", "screens/final/screen.css"].map(loadStyle);
  const [tv] = await Promise.all([loadFolder("screens/tv", import("../tv/tv.js")), ...styles]);
  return tv;
}

/** @param {{code: string, isScreen: boolean}} props */
export function TableScreen({ code, isScreen }) {
  const client = useClient(code, isScreen);
  const state = useStore(client);
  const { room, you, game, trouble } = state;
  const isMember = isInside(you);
  const name = isMember && room?.game;
  const loaded = useLoaded(() => (name ? loadGame(name).catch(failed) : null), [name]);
  const tv = useLoaded(() => (you.screen ? loadTv().catch(failed) : null), [you.screen]);
  const table = room && tableOf(client, room, loaded === "failed" ? null : loaded);
  const isSettingUp = useSetup(table, isScreen);
  // Before any part of the game has something to say.
  setVoiceDefault(!!room?.seats.some((seat) => seat.pace === "child" && (you.screen || isHere(you, seat.people))));
  useRoomSound(state);
  useAlbo(state);
  useGreetings(state);
  useLargeText(state);
  useReloadAfterUpgrade(client);
  useWakeLock(!state.isClosed && (you.screen || room?.phase === "playing"));

  if (state.isClosed) {
    const comeBack = h(Button, { class: "button primary", onPress: () => go() }, t("line.play_here"));
    return h(ProblemScreen, { text: explain({ code: trouble }) }, trouble === "replaced" && comeBack);
  }
  if (state.offered) return h(OfferScreen, { name: state.offered, onAnswer: (isTaken) => client.answerOffer(isTaken) });
  if (loaded === "failed" || tv === "failed") return h(UnreachableScreen, null);
  const waiting = h(WaitingScreen, { notices: h(Warning, { trouble }) });
  if (!table || isSettingUp || (you.screen && !tv)) return waiting;
  if (!isMember) return h(DoorScreen, { table, isScreen });
  const lobby = !game && h(tv?.TvLobby ?? LobbyScreen, { table });
  const playing = game && table.rules && h(GameScreen, { key: game.number, table, game, rules: table.rules });
  return [lobby || playing || waiting, tv && h(tv.Loudspeaker, { table })];
}

/** @param {string} code @param {boolean} isScreen */
function useClient(code, isScreen) {
  const client = useMemo(() => new TableClient(code, isScreen), []);
  const check = () => document.hidden || client.connection.check();
  useWindowEvent("online", check);
  useWindowEvent("offline", check);
  useWindowEvent("pageshow", check);
  useWindowEvent("visibilitychange", check);
  useLayoutEffect(() => () => client.connection.close(), []);
  return client;
}

/** @type {(client: TableClient, room: Table["room"], rules: Game | null) => Table} */
function tableOf({ value, connection }, room, rules) {
  return {
    ...value,
    room,
    rules,
    token: connection.token,
    tell: (message) => connection.tell(message),
    explain: (problem) => explain(problem, room.game),
    async ask(request, { quiet = false } = {}) {
      const error = await connection.ask(request);
      if (!error) return null;
      const refusal = { code: error.code, text: explain(error, room.game) };
      const isQuiet = typeof quiet === "function" ? quiet(refusal) : quiet;
      if (!isQuiet && !RACES.includes(error.code)) toast(refusal.text);
      return refusal;
    },
  };
}

/** @param {Table["room"]} room */
const isFamily = ({ game, options }) => /** @type {{family: boolean}} */ (options[game]).family;

/** Tells those who are inside of newcomers, of becoming the host, and of a connection that is back. @param {TableState} state */
function useGreetings(state) {
  const { room, you, game, trouble } = state;
  useChange(state, (before) => {
    if (before.trouble && !trouble) announce(t("line.back"));
    const old = before.room;
    if (!room || !old || !isInside(before.you) || !isInside(you)) return;
    if (you.host && !before.you.host) toast(t(you.stand_in ? "now_stand_in" : "now_host"));
    const renamed = room.people.find(({ id, name }) => isHere(you, [id]) && name !== (personOf(old, id)?.name ?? name));
    if (renamed && isFamily(room) && !isFamily(old)) toast(t("family.renamed", { name: renamed.name }));
    const mates = game ? newTeammates(old, room, you) : [];
    if (mates.length) toast(t("joined_team", { names: listed(mates), count: mates.length }));
    const newcomers = room.people.filter(({ id }) => !personOf(old, id) && !isHere(you, [id]));
    if (!newcomers.length) return;
    sound("pop");
    const words = t("arrived", { names: listed(newcomers.map(({ name }) => name)), count: newcomers.length });
    (game ? toast : announce)(words);
  });
}

/** The moment is safe when the game is not waiting for this device, and nobody is in the middle of something on it. @param {TableClient} client */
function useReloadAfterUpgrade({ value: state, connection }) {
  const isSheetOpen = useStore(layers).length > 0;
  useLayoutEffect(() => {
    const field = /** @type {HTMLInputElement | null} */ (document.querySelector("input:focus"));
    const isBusy = isAsked(state) || isSheetOpen || !!field?.value || connection.isAsking;
    if (!isBusy && !state.trouble) reloadIfOutdated();
  }, [state, isSheetOpen]);
}
