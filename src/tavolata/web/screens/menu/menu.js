// The menu of a table, and the way to its other sheets.
import { recall, remember } from "../../net/memory.js";
import { runsTable } from "../../net/table-state.js";
import { Button } from "../../ui/controls.js";
import { applyPreferences } from "../../ui/display.js";
import { isOn, ownSound, vibrate } from "../../ui/effects.js";
import { Caption, ChoiceField, SwitchField } from "../../ui/fields.js";
import { useRedraw } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { Question, Sheet } from "../../ui/sheet.js";
import { canSpeak, hush, isVoiceOn, sayNow } from "../../ui/speech.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { Invitation, openScreen, ShareButton, useInvitation } from "../lobby/invitation.js";
import { go, LanguageMenu } from "../page.js";
import { loadTableRules } from "../table/bar.js";
import { FarAwayField } from "../table/room-sound.js";
import { LockField } from "./options.js";
import { ClockField } from "./pace.js";
import { PeopleSheet } from "./people.js";

export { NewPlayerSheet, PersonSheet, SeatSheet } from "./people.js";

/** @typedef {import("./people.js").Props} Props */

/** No page can see the silent switch, so the device is known by its name. */
const IS_IPHONE = navigator.userAgent.includes("iPhone");

/** @param {Props} props */
export function MenuSheet({ table, onClose, onReplace }) {
  const { room, you, rules, ask } = table;
  const isPlaying = room.phase === "playing";
  const runsGame = you.host && isPlaying;
  const lastGame = room.games - Number(isPlaying);
  /** @type {(key: string, onPress: () => unknown, look?: string) => import("../../ui/controls.js").Children} */
  const item = (key, onPress, look = "") => h(Button, { class: `button ${look}`, onPress }, t(key));
  function pause() {
    onClose();
    ask({ type: "pause" });
  }
  function replay() {
    onClose();
    open(`/t/${room.code}/replay/${lastGame}`);
  }
  const end = (/** @type {"round" | "game"} */ what) => () =>
    onReplace(Question, {
      question: t(`end.${what}.ask`),
      yes: t(`end.${what}`),
      note: t(`end.${what}.note`),
      onAnswer: (/** @type {boolean} */ isYes) => isYes && ask({ type: "end", what }),
    });
  return h(
    Sheet,
    { title: t("menu"), class: "shell-menu", onClose },
    runsGame && !room.paused && item("pause", pause, "primary"),
    item("rules", () => onReplace(loadTableRules(room.game))),
    !you.screen && [
      item("people", () => onReplace(PeopleSheet)),
      item("invite", () => onReplace(InviteSheet)),
      item("screen", () => onReplace(ScreenSheet)),
      item("recovery", () => onReplace(RecoverySheet)),
    ],
    item("settings", () => onReplace(SettingsSheet)),
    lastGame > 0 && !you.screen && item("replay.last", replay),
    isPlaying && runsTable(you) && h(ClockField, { table }),
    runsTable(you) && h(LockField, { table }),
    runsGame && rules?.hasRounds && item("end.round", end("round"), "danger"),
    runsGame && runsTable(you) && item("end.game", end("game"), "danger"),
    item("home", () => go("/"), "quiet"),
  );
}

/** @param {Props} props */
function InviteSheet({ table, onClose }) {
  return h(Sheet, { title: t("invite"), onClose }, h(Invitation, { code: table.room.code, isScreen: false }));
}

/** @param {Props} props */
function ScreenSheet({ table, onClose }) {
  const { code } = table.room;
  return h(
    Sheet,
    { title: t("screen"), onClose },
    h("p", null, t("screen.what")),
    h("p", null, t("screen.how", { code, button: t("door.screen") })),
    h(Button, { class: "button primary", onPress: () => openScreen(code) }, t("screen.here")),
  );
}

/** @param {Props} props */
function RecoverySheet({ table, onClose }) {
  const invitation = useInvitation(table.room.code);
  return h(
    Sheet,
    { title: t("recovery"), onClose },
    h("p", null, t("recovery.how")),
    h("p", { class: "problem" }, t("recovery.secret")),
    invitation &&
      h(ShareButton, {
        url: `${invitation.url}#key=${table.token}`,
        label: t("recovery.link"),
        copied: t("recovery.copied"),
      }),
    table.you.return_code && [
      h("h3", null, t("recovery.code")),
      h("p", { class: "shell-return-code", translate: false }, table.you.return_code),
      h("p", null, t("recovery.code.how", { button: t("claim.start") })),
    ],
  );
}

/** @param {Props} props */
function SettingsSheet({ table, onClose }) {
  const redraw = useRedraw();
  const choose = (/** @type {string} */ key) => (/** @type {unknown} */ value) => {
    remember(key, value);
    applyPreferences();
    redraw();
    if (key === "sound") ownSound("pop");
    if (key === "vibration") vibrate(70);
    if (key === "voice" && value) sayNow(t("settings.voice.on"));
    if (key === "voice" && !value) hush();
  };
  const effect = (/** @type {Parameters<typeof isOn>[0]} */ name, note = "") =>
    h(SwitchField, { label: t(`settings.${name}`), note, value: isOn(name), onChange: choose(name) });
  const themes = ["", "light", "dark"].map((value) => ({ value, label: t(`settings.theme.${value || "auto"}`) }));
  function forgetHints() {
    remember("hints", null);
    toast(t("settings.hints.done"));
  }
  return h(
    Sheet,
    { title: t("settings"), onClose },
    h("div", { class: "field inline" }, h("span", { class: "caption" }, t("settings.language")), h(LanguageMenu, null)),
    h(ChoiceField, {
      label: t("settings.theme"),
      choices: themes,
      value: recall("theme", ""),
      onChange: choose("theme"),
    }),
    effect("sound", IS_IPHONE ? t("settings.sound.iphone") : ""),
    h(FarAwayField, { table }),
    "vibrate" in navigator && effect("vibration"),
    IS_IPHONE && h(Caption, { label: t("settings.vibration"), note: t("settings.vibration.iphone") }),
    canSpeak() &&
      h(SwitchField, {
        label: t("settings.voice"),
        note: t("settings.voice.note"),
        value: isVoiceOn(),
        onChange: choose("voice"),
      }),
    effect("motion"),
    h(Button, { onPress: forgetHints }, t("settings.hints")),
    h("p", { class: "note" }, t("home.unofficial")),
  );
}
