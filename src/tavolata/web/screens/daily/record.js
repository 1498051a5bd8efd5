// The streak, the best, and the days gone by.
import { Button } from "../../ui/controls.js";
import { Sheet } from "../../ui/sheet.js";
import { language } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { bestOf, daysBefore, gameOf, PAST_DAYS, streakOf, today } from "./diary.js";
import { pointsOf } from "./game.js";
import { dayName, t } from "./words.js";

/** @import { Diary } from "./diary.js" */

/** @param {{diary: Diary}} props */
export function Records({ diary }) {
  if (!Object.keys(diary.days).length) return null;
  const count = streakOf(diary, today());
  return h(
    "div",
    { class: "daily-record" },
    h("p", { class: "panel" }, h("b", null, count), " ", t("streak", { count })),
    h("p", { class: "panel" }, h("b", null, bestOf(diary)), " ", t("best")),
  );
}

/** @param {{diary: Diary, onPick: (date: string) => void, onClose: () => void}} props */
export function PastDaysSheet({ diary, onPick, onClose }) {
  const days = Array.from({ length: PAST_DAYS }, (_, at) => {
    const date = daysBefore(today(), at + 1);
    const game = gameOf(diary, { date, lang: language.value });
    function onPress() {
      onClose();
      onPick(date);
    }
    const points = game && h("small", { class: "note" }, t("points", { count: pointsOf(game) }));
    return h(Button, { class: "button daily-day", onPress }, dayName(date), points);
  });
  return h(Sheet, { title: t("past"), onClose }, h("p", { class: "note" }, t("past.note")), days);
}
