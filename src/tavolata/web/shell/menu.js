// The menu of a table, and the way to every other sheet.
import { button, h } from "../kit/dom.js";
import { isOn, sound, vibrate } from "../kit/effects.js";
import { choiceField, switchField } from "../kit/fields.js";
import { recall, remember } from "../kit/memory.js";
import { confirmed, openSheet, toast } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { invitation, shareButton } from "./invitation.js";
import { lockBlock } from "./options.js";
import { api, applyPreferences, buttonBlock, go, languageButton, loadGame } from "./page.js";
import { liveSheet, openPeople } from "./people.js";

export { openOptions } from "./options.js";
export { openNewPlayer, openPerson, openSeat } from "./people.js";

/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export async function openMenu(visit) {
  const { hasRounds } = await loadGame(visit.gameName);
  /** @type {(text: string, action: () => unknown, classes?: string) => import("./page.js").Block} */
  const item = (text, action, classes) =>
    buttonBlock(
      text,
      () => {
        sheet.close();
        return action();
      },
      classes,
    );
  const end = (/** @type {"round" | "game"} */ what) => async () => {
    if (await confirmed(t(`end.${what}.ask`), t(`end.${what}`), t(`end.${what}.note`)))
      visit.ask({ type: "end", what });
  };
  const sheet = liveSheet(visit, t("menu"), () => {
    const { room, you } = visit;
    const isPlaying = room.phase === "playing";
    const runsGame = you.host && isPlaying;
    const lastGame = room.games - Number(isPlaying);
    return [
      runsGame && !room.paused && item(t("pause"), () => visit.ask({ type: "pause" }), "button primary"),
      item(t("rules"), () => visit.frame.showRules()),
      !you.screen && item(t("people"), () => openPeople(visit)),
      !you.screen && item(t("invite"), () => openSheet(t("invite"), invitation(visit))),
      !you.screen && item(t("screen"), () => openScreenHelp(visit)),
      !you.screen && item(t("recovery"), () => openRecovery(visit)),
      item(t("settings"), openSettings),
      lastGame > 0 && !you.screen && item(t("replay.last"), () => open(`/t/${visit.code}/replay/${lastGame}`)),
      you.host && lockBlock(visit),
      runsGame && hasRounds && item(t("end.round"), end("round"), "button danger"),
      runsGame && item(t("end.game"), end("game"), "button danger"),
      item(t("home"), () => go("/"), "button quiet"),
    ];
  });
  sheet.classList.add("shell-menu");
}

/** @param {Visit} visit */
function openScreenHelp({ code }) {
  const here = h("a", { class: "button primary", href: `/t/${code}/screen`, target: "_blank" }, t("screen.here"));
  openSheet(
    t("screen"),
    h("p", {}, t("screen.what")),
    h("p", {}, t("screen.how", { code, button: t("door.screen") })),
    here,
  );
}

/** @param {Visit} visit */
async function openRecovery({ code, connection }) {
  const { url } = await api(`tables/${code}`).catch(() => ({ url: `${location.origin}/t/${code}` }));
  openSheet(
    t("recovery"),
    h("p", {}, t("recovery.how")),
    h("p", "problem", t("recovery.secret")),
    shareButton(`${url}#key=${connection.token}`, t("recovery.link"), t("recovery.copied")),
  );
}

function openSettings() {
  const choose = (/** @type {string} */ key, /** @type {unknown} */ value) => {
    remember(key, value);
    applyPreferences();
    if (key === "sound") sound("pop");
    if (key === "vibration") vibrate(70);
  };
  const effect = (/** @type {"sound" | "vibration" | "motion"} */ name) =>
    switchField(t(`settings.${name}`), (on) => choose(name, on)).show(isOn(name));
  /** @type {[string, string][]} */
  const themes = ["", "light", "dark"].map((theme) => [theme, t(`settings.theme.${theme || "auto"}`)]);
  const forgetHints = () => {
    remember("hints", null);
    toast(t("settings.hints.done"));
  };
  openSheet(
    t("settings"),
    h("div", "field inline", h("span", "caption", t("settings.language")), languageButton("button")),
    choiceField(t("settings.theme"), themes, (theme) => choose("theme", theme)).show(recall("theme", "")),
    effect("sound"),
    "vibrate" in navigator && effect("vibration"),
    effect("motion"),
    button("button", forgetHints, t("settings.hints")),
    h("p", "note", t("home.unofficial")),
  );
}
