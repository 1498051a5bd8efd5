import { creature } from "../art/creatures.js";
import { GAMES } from "../games/registry.js";
import { button, fill, h, icon, locked, set } from "../kit/dom.js";
import { recall } from "../kit/memory.js";
import { openSheet, toast } from "../kit/sheet.js";
import { language, t } from "../kit/words.js";
import { api, cleanCode, explain, go, languageButton, link, loadGame, openRules, present } from "./page.js";
import { opened, recentTables } from "./visit.js";

const DINERS = [15, 7, 1, 12, 10, 4, 14];

export function showHome() {
  const diners = DINERS.map((one, at) => h("div", { class: "shell-figure", "--at": at }, creature([one, one, one])));
  const recent = recentTables()
    .filter(({ game }) => game in GAMES)
    .slice(0, 2)
    .map(({ code, game }) =>
      link(`/t/${code}`, "button", t("home.return", { game: GAMES[game].title }), h("small", "note", code)),
    );
  present(
    "home",
    [h("div", "shell-corner", languageButton())],
    h(
      "div",
      "shell-hero",
      h("h1", "shell-logo", "Tavolata"),
      h("p", {}, t("home.tagline")),
      h("div", "shell-diners", diners),
    ),
    h(
      "div",
      "shell-column broad",
      recent.length > 0 && h("div", "shell-pair", recent),
      h("h2", "unseen", t("home.games")),
      h("div", "shell-pair", Object.keys(GAMES).map(gameBox)),
      codeForm(),
      h("p", "note shell-centred", t("home.unofficial")),
    ),
  );
}

/** @param {string} name */
function gameBox(name) {
  const { title, seats, cover } = GAMES[name];
  const choose = () => {
    // It is about to be needed, and any failure is met again then.
    loadGame(name).catch(() => {});
    openSheet(
      title,
      cover(),
      h("p", {}, t(`blurb.${name}`)),
      button("button primary big", () => openTable(name, false), t("home.friends")),
      button("button big", () => openTable(name, true), icon("bot"), t("home.bots")),
      button("button quiet", () => openRules(name), icon("help"), t("rules")),
    );
  };
  const words = [h("b", {}, title), h("span", {}, t(`blurb.${name}`)), h("small", "note", t("home.seats", { seats }))];
  return button("button shell-game-box", choose, cover(), h("span", "shell-words", words));
}

/** @param {string} game @param {boolean} isAlone */
async function openTable(game, isAlone) {
  try {
    const { code } = await api("tables", { game, language: recall("word_language", language) });
    opened.set(code, { isAlone, furnished: new Set() });
    go(`/t/${code}`);
  } catch (/** @type {any} */ problem) {
    toast(explain(problem));
  }
}

function codeForm() {
  const input = h("input", { id: "code", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  set(input, { autocorrect: "off", enterkeyhint: "go", "aria-describedby": "code-problem" });
  const problem = h("p", { id: "code-problem", class: "problem", role: "alert" });
  const enter = h("button", "button primary", t("home.join"));
  const join = async () => {
    // People paste the whole link, too.
    const code = cleanCode(/\/t\/([^/#?]+)/.exec(input.value)?.[1] ?? input.value);
    const refusal = code ? await api(`tables/${code}`).then(() => "", explain) : t("home.code_empty");
    if (!refusal) return go(`/t/${code}`);
    fill(problem, refusal);
    set(input, { "aria-invalid": true }).focus();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    locked(enter, join);
  };
  const label = h("label", { for: "code", class: "caption" }, t("home.code"));
  return h("form", { class: "panel shell-code-form", onsubmit }, label, input, enter, problem);
}
