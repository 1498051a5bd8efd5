import { Creature } from "../../art/creatures.js";
import { explain, GAMES, loadGame, PAGE_OPTIONS } from "../../games/registry.js";
import { api, cleanCode } from "../../net/api.js";
import { recall, remember } from "../../net/memory.js";
import { recentTables } from "../../net/table-client.js";
import { Button, flags, Icon, UNCORRECTED } from "../../ui/controls.js";
import { canPlay } from "../../ui/display.js";
import { ChoiceField } from "../../ui/fields.js";
import { useLock } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { language, t } from "../../ui/words.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { go, LanguageMenu, Link, loadRulesSheet, Page } from "../page.js";
import { botLevel, noteOpened } from "../table/setup.js";
import { AlboCorner } from "./albo-corner.js";

const DINERS = [15, 7, 1, 12, 10, 4, 14];
const BOT_LEVELS = ["easy", "normal", "hard"];
const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4";
const BOX = "M3 5h18v5H3zM5 10v10h14V10M10 14h4";

export function HomeScreen() {
  const diners = DINERS.map((one, at) =>
    h("div", { class: "shell-figure", style: { "--at": at } }, h(Creature, { parts: [one, one, one] })),
  );
  const boxes = Object.keys(GAMES).map((game) => h(GameBox, { game }));
  return h(
    Page,
    { view: "home", header: h("div", { class: "shell-corner" }, h(LanguageMenu, null)) },
    h(
      "div",
      { class: "shell-hero" },
      h("h1", { class: "shell-logo" }, "Tavolata"),
      h("p", null, t("home.tagline")),
      h("div", { class: "shell-diners" }, diners),
    ),
    h(
      "div",
      { class: "shell-column broad" },
      h(RecentTables, null),
      h("h2", { class: "unseen" }, t("home.games")),
      h("div", { class: "shell-pair" }, boxes),
      h(CodeForm, null),
      h(
        "div",
        { class: "shell-asides" },
        h(Link, { href: "/daily", class: "button" }, h(Icon, { icon: CALENDAR }), t("home.daily")),
        h(Link, { href: "/box", class: "button" }, h(Icon, { icon: BOX }), t("home.box")),
      ),
      h(AlboCorner, null),
      h("p", { class: "note shell-centred" }, t("home.unofficial")),
    ),
  );
}

function RecentTables() {
  const tables = recentTables().filter(({ game }) => game in GAMES);
  const links = tables.slice(0, 2).map(({ code, game }) => {
    const words = t("home.return", { game: GAMES[game].title });
    return h(Link, { href: `/t/${code}`, class: "button" }, words, h("small", { class: "note" }, code));
  });
  return links.length ? h("div", { class: "shell-pair" }, links) : null;
}

/** @param {{game: string}} props */
function GameBox({ game }) {
  const { title, seats, Cover } = GAMES[game];
  const sheet = useSheet({ game });
  function choose() {
    // It is about to be needed, and any failure is met again then.
    loadGame(game).catch(() => {});
    sheet.open(GameSheet);
  }
  const words = h(
    "span",
    { class: "shell-words" },
    h("b", null, title),
    h("span", null, t(`blurb.${game}`)),
    h("small", { class: "note" }, t("home.seats", { seats })),
  );
  return [h(Button, { class: "button shell-game-box", onPress: choose }, h(Cover, null), words), sheet.node];
}

/** @param {{game: string, onClose: () => void}} props */
function GameSheet({ game, onClose }) {
  const { title, Cover } = GAMES[game];
  const rules = useSheet();
  const showRules = () => rules.open(loadRulesSheet(game));
  return h(
    Sheet,
    { title, onClose },
    h(Cover, null),
    h("p", null, t(`blurb.${game}`)),
    h(Button, { class: "button primary big", onPress: () => openTable(game, false) }, t("home.friends")),
    canPlay
      ? [
          h(
            Button,
            { class: "button big", onPress: () => openTable(game, true) },
            h(Icon, { icon: "bot" }),
            t("home.bots"),
          ),
          h(BotLevelField, null),
          h(Button, { class: "button quiet", onPress: showRules }, h(Icon, { icon: "help" }), t("rules")),
        ]
      : h("p", { class: "note" }, `${t("old.title")}. ${t("old.screen")}`),
    rules.node,
  );
}

function BotLevelField() {
  const [level, setLevel] = useState(botLevel);
  return h(ChoiceField, {
    label: t("home.level"),
    choices: BOT_LEVELS.map((value) => ({ value, label: t(`level.${value}`) })),
    value: level,
    onChange(wanted) {
      remember("bot_level", wanted);
      setLevel(wanted);
    },
  });
}

/** @param {string} game @param {boolean} isAlone */
async function openTable(game, isAlone) {
  try {
    const wanted = { game, language: recall("word_language", language.value), options: PAGE_OPTIONS };
    const { code, token } = await api("tables", wanted);
    remember(`token.${code}`, token);
    noteOpened(code, isAlone);
    go(`/t/${code}`);
  } catch (/** @type {any} */ problem) {
    toast(explain(problem));
  }
}

function CodeForm() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [problem, setProblem] = useState(/** @type {import("../../net/api.js").Problem | null} */ (null));
  const [isBusy, run] = useLock();
  async function join() {
    const typed = input.current?.value ?? "";
    // People paste the whole link, too, and a personal one ends in its key.
    const [key = ""] = /#key=[\w-]*/.exec(typed) ?? [];
    const code = cleanCode(/\/t\/([^/#?]+)/.exec(typed)?.[1] ?? typed);
    try {
      await (code ? api(`tables/${code}`) : Promise.reject({ code: "code_empty" }));
      go(`/t/${code}${key}`);
    } catch (/** @type {any} */ refusal) {
      setProblem(refusal);
      input.current?.focus();
    }
  }
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(join);
  };
  return h(
    "form",
    { class: "panel shell-code-form", onSubmit },
    h("label", { for: "code", class: "caption" }, t("home.code")),
    h("input", {
      ...UNCORRECTED,
      ref: input,
      id: "code",
      autocapitalize: "characters",
      "aria-describedby": "code-problem",
      "aria-invalid": !!problem,
    }),
    h("button", { class: "button primary", ...flags({ busy: isBusy }) }, t("home.join")),
    h("p", { id: "code-problem", class: "problem", role: "alert" }, problem && explain(problem)),
  );
}
