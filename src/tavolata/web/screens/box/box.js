// "Ho la scatola": a phone among the real cards of Crack List.
import { withCards } from "../../games/cracklist/tableless/loading.js";
import { explain } from "../../games/registry.js";
import { remember } from "../../net/memory.js";
import { Button } from "../../ui/controls.js";
import { isOn, sound } from "../../ui/effects.js";
import { MenuField, SwitchField } from "../../ui/fields.js";
import { useLoaded, useStateFor } from "../../ui/hooks.js";
import { useSheet } from "../../ui/sheet.js";
import { useVersioned } from "../../ui/versioned.js";
import { language } from "../../ui/words.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { HomeBar, Page } from "../page.js";
import { useWakeLock } from "../table/wake-lock.js";
import { BigClock, freshTime } from "./big-clock.js";
import { BLANK, deal } from "./evening.js";
import { fetchCatalogue, ownTopics, topicsOf } from "./lists.js";
import { RedCard } from "./red-card.js";
import { ExamplesSheet, VerdictSheet } from "./sheets.js";
import { Tally } from "./tally.js";
import { t } from "./words.js";

/** @import { Player, Topic } from "./evening.js" */

export const load = () => withCards("screens/box", BoxScreen);

function BoxScreen() {
  const [evening, change] = useVersioned("box", BLANK);
  const [time, setTime] = useState(() => freshTime(false));
  const { catalogue, problem, retry } = useCatalogue();
  useWakeLock(true);

  const stop = () => setTime(freshTime(false));
  /** @param {Topic} chosen */
  const choose = (chosen) => change((now) => ({ ...now, chosen }));
  function dealFrom(source = evening.source) {
    if (!catalogue) return retry();
    change((now) => deal({ ...now, source }, topicsOf(catalogue, source), catalogue.lang, Date.now()));
    sound("deal");
    stop();
  }
  // A list that is being played outlasts a change of language.
  useLayoutEffect(() => {
    if (catalogue && catalogue.lang !== evening.lang && !evening.chosen) dealFrom();
  }, [catalogue]);

  const { lang, card, chosen, players, source } = evening;
  const deck = catalogue && catalogue.lang === lang ? catalogue.deck : [];
  const sheet = useSheet({ lang, card, deck, topic: chosen ?? card[0], onChoose: choose });
  /** @type {(Sheet: import("../../ui/sheet.js").AnySheet, label: string) => import("../../ui/controls.js").Children} */
  function opener(Sheet, label) {
    const onPress = () => {
      stop();
      return sheet.open(Sheet);
    };
    return h(Button, { isOff: !card.length, onPress }, label);
  }
  /** @param {(players: Player[]) => Player[]} update */
  const onPlayers = (update) => change((now) => ({ ...now, players: update(now.players) }));

  return h(
    Page,
    { view: "box", header: h(HomeBar, null) },
    h("h1", { class: "unseen" }, t("home.box")),
    h(
      "div",
      { class: "shell-column box" },
      h(
        "div",
        { class: "stack" },
        lang && h(RedCard, { lang, card, chosen, onChoose: choose, onDeal: dealFrom }),
        problem && h("p", { class: "problem", role: "alert" }, explain(problem)),
        problem && h(Button, { onPress: retry }, t("retry")),
        h(BigClock, { time, onChange: setTime }),
        h("div", { class: "box-questions" }, opener(VerdictSheet, t("verdict")), opener(ExamplesSheet, t("examples"))),
      ),
      h(
        "div",
        { class: "stack" },
        h(Tally, { players, onChange: onPlayers }),
        catalogue && h(Settings, { catalogue, source, onSource: dealFrom }),
      ),
    ),
    sheet.node,
  );
}

function useCatalogue() {
  const [attempt, setAttempt] = useState(0);
  const inputs = [language.value, attempt];
  const [problem, setProblem] = useStateFor(
    () => /** @type {import("../../net/api.js").Problem | null} */ (null),
    inputs,
  );
  const catalogue = useLoaded(() => fetchCatalogue(language.value).catch((cause) => void setProblem(cause)), inputs);
  return { catalogue, problem, retry: () => setAttempt(attempt + 1) };
}

/** @param {{catalogue: import("./lists.js").Catalogue, source: string, onSource: (source: string) => void}} props */
function Settings({ catalogue, source, onSource }) {
  const [isLoud, setLoud] = useState(isOn("sound"));
  const choices = catalogue.presets.map(({ id, title }) => ({ value: id, label: title }));
  if (ownTopics().length || source === "own") choices.push({ value: "own", label: t("source.own") });
  /** @param {boolean} isWanted */
  function onChange(isWanted) {
    remember("sound", isWanted);
    setLoud(isWanted);
  }
  return h(
    "div",
    { class: "panel stack" },
    h(MenuField, { label: t("source"), choices, value: source, onChange: onSource }),
    h(SwitchField, { label: t("settings.sound"), value: isLoud, onChange }),
  );
}
