// "La lista del giorno": the same list and letters for everybody, alone against the clock.
import { Back } from "../../games/cracklist/cards.js";
import { withCards } from "../../games/cracklist/tableless/loading.js";
import { explain } from "../../games/registry.js";
import { api } from "../../net/api.js";
import { Button } from "../../ui/controls.js";
import { sound } from "../../ui/effects.js";
import { useChange, useRedraw, useWindowEvent } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { useSheet } from "../../ui/sheet.js";
import { useVersioned } from "../../ui/versioned.js";
import { language } from "../../ui/words.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { HomeBar, Page } from "../page.js";
import { BLANK, begun, changed, gameOf, today } from "./diary.js";
import { isOver, newGame } from "./game.js";
import { Playing } from "./playing.js";
import { PastDaysSheet, Records } from "./record.js";
import { Result } from "./result.js";
import { dayName, t } from "./words.js";

/** @import { Day, Game } from "./game.js" */

export const load = () => withCards("screens/daily", DailyScreen);

function DailyScreen() {
  const [diary, change] = useVersioned("daily", BLANK);
  const [picked, pick] = useState(/** @type {Day | null} */ (null));
  const lang = language.value;
  useWindowEvent("visibilitychange", useRedraw());

  // A game stays on the screen from its start to its result, whatever becomes of the date or the language.
  const current = diary.games.find(({ isSeen }) => !isSeen);
  const day = current ?? picked ?? { date: today(), lang };
  const game = gameOf(diary, day);
  useLayoutEffect(() => current && pick({ date: current.date, lang: current.lang }), [current?.date, current?.lang]);

  /** @param {string} date */
  const show = (date) => pick(date === today() ? null : { date, lang });
  useChange(lang, () => current || show(day.date));
  const sheet = useSheet({ diary, onPick: show });

  async function start() {
    const date = picked?.date ?? today();
    const isPractice = date !== today();
    try {
      const daily = await api(`daily?lang=${lang}&date=${date}`);
      change((now) => begun(now, newGame({ ...daily, lang }, isPractice, Date.now()), today()));
      sound("deal");
    } catch (/** @type {any} */ problem) {
      toast(explain(problem));
    }
  }
  /** @param {(game: Game) => Game} update */
  const onChange = (update) => change((now) => changed(now, day, update));

  const key = `${day.date} ${day.lang}`;
  const header = h(HomeBar, null);
  if (game && !isOver(game)) return h(Page, { view: "daily-playing", header }, h(Playing, { key, game, onChange }));
  const isPast = day.date !== today();
  const record = h(Records, { diary });
  return h(
    Page,
    { view: game ? "daily-result" : "daily", header },
    h(
      "div",
      { class: "shell-column daily" },
      game ? h(Result, { key, game, record, onChange }) : [h(Welcome, { date: day.date, isPast, start }), record],
      isPast && h(Button, { onPress: () => show(today()) }, t("today")),
      h(Button, { class: "button quiet daily-past", onPress: () => sheet.open(PastDaysSheet) }, t("past")),
    ),
    sheet.node,
  );
}

/** The list stays hidden until the clock starts. @param {{date: string, isPast: boolean, start: () => Promise<void>}} props */
function Welcome({ date, isPast, start }) {
  const backs = Array.from({ length: 8 }, () => h(Back, null));
  return [
    h(
      "div",
      { class: "cl-list" },
      h("p", { class: "cl-caption" }, h("small", null, dayName(date))),
      h("h1", { class: "cl-title" }, t("home.daily")),
    ),
    h("div", { class: "daily-backs" }, backs),
    h("p", { class: "shell-centred" }, h("b", null, t("aim")), " ", t("how")),
    isPast && h("p", { class: "note shell-centred" }, t("practice.note")),
    h(Button, { class: "button primary big", onPress: start }, t("start")),
  ];
}
