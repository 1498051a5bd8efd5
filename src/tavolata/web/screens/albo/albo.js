// The albo d'oro: its leaders on the home page, and the whole of it in a sheet.
import { Button } from "../../ui/controls.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { translator } from "../../ui/words.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { evenings, matchKey, standings } from "./book.js";
import { WordsSheet } from "./family-words.js";
import { keep, kept } from "./kept.js";
import { dateOf, EveningCard, Standings } from "./results.js";
import { Saving } from "./saving.js";

const t = translator("screens/albo");

const LEADERS = 3;
const EVENINGS_AT_A_TIME = 5;

/** @param {{onOpen: () => unknown}} props */
export function AlboPanel({ onOpen }) {
  const { matches } = kept();
  const days = evenings(matches);
  const people = standings(matches);
  const leaders = people.filter(({ wins }, at) => at < LEADERS || (wins > 0 && wins === people[0].wins));
  return h(
    "section",
    { class: "panel stack albo-panel" },
    h("h2", null, t("home.albo")),
    h(Standings, { people: leaders }),
    days.length > 0 && h("p", { class: "note" }, t("summary", { count: days.length, date: dateOf(days[0].day) })),
    h(Button, { onPress: onOpen }, t("open")),
  );
}

/** @param {{onChange: () => void, onClose: () => void}} props */
export function AlboSheet({ onChange, onClose }) {
  const { matches, words } = kept();
  const [shown, setShown] = useState(EVENINGS_AT_A_TIME);
  const sheet = useSheet({ onChange });

  /** @param {import("./book.js").Evening} evening */
  async function remove(evening) {
    const question = t("evening.ask", { date: dateOf(evening.day) });
    if (!(await sheet.confirm(question, t("remove"), t("evening.note", { count: evening.matches.length })))) return;
    const removed = evening.matches.map(matchKey);
    keep({ matches: kept().matches.filter((match) => !removed.includes(matchKey(match))) });
    onChange();
  }

  const people = standings(matches);
  const days = evenings(matches);
  const cards = days
    .slice(0, shown)
    .map((evening) => h(EveningCard, { key: evening.day.getTime(), evening, onRemove: () => remove(evening) }));
  return h(
    Sheet,
    { title: t("home.albo"), onClose },
    people.length > 0 && h("div", { class: "stack" }, h("h3", null, t("standings")), h(Standings, { people })),
    words.length > 0 && h(Button, { onPress: () => sheet.open(WordsSheet) }, `${t("words")} (${words.length})`),
    days.length > 0 && h("div", { class: "stack" }, h("h3", null, t("evenings")), cards),
    days.length > shown && h(Button, { onPress: () => setShown(shown + EVENINGS_AT_A_TIME) }, t("earlier")),
    h(Saving, { isEmpty: !matches.length && !words.length, onChange }),
    sheet.node,
  );
}
