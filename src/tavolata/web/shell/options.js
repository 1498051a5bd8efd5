// The host's options: the table's own, then the game's.
import { GAMES } from "../games/registry.js";
import { button, fill, h } from "../kit/dom.js";
import { choiceField, menuField, switchField } from "../kit/fields.js";
import { remember } from "../kit/memory.js";
import { t, translator } from "../kit/words.js";
import { loadGame, sayUnreachable } from "./page.js";
import { liveSheet } from "./people.js";

/** @import { Block } from "./page.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export async function openOptions(visit) {
  const { game } = visit.room;
  const rules = await loadGame(game);
  const panel = await Promise.resolve(rules.createOptions(visit)).catch(sayUnreachable);
  if (!panel) return;
  const words = translator(`games/${game}`);
  const done = () =>
    h(
      "div",
      "actions",
      button("button primary", () => sheet.close(), t("done")),
    );
  const sheet = liveSheet(visit, t("options.of", { game: GAMES[game].title }), () => {
    const { room, you } = visit;
    if (!you.host || room.game !== game) return false;
    const problem = room.problem?.code !== "too_few_seats" && room.problem && visit.explain(room.problem);
    return [
      rules.hasWords && languageBlock(visit),
      seatBlock(visit, "starter", words("starter"), t("options.chance")),
      words.has("honoured") && seatBlock(visit, "honoured", words("honoured"), t("options.nobody")),
      teamsBlock(visit),
      ["panel", () => panel],
      lockBlock(visit),
      [
        "done",
        () => h("div", "actions shell-foot", h("p", { class: "problem", role: "status" }), done()),
        (foot) => fill(foot.firstChild, problem),
      ],
    ];
  });
  const update = () => panel.update(visit.room);
  visit.watchers.add(update);
  sheet.addEventListener("close", () => visit.watchers.delete(update));
  update();
}

/** @type {(visit: Visit) => Block} */
export const lockBlock = (visit) => [
  "lock",
  () => switchField(t("options.lock"), (locked) => visit.ask({ type: "configure", locked }), t("options.lock.note")),
  (field) => field.show(visit.room.locked),
];

/** @type {(visit: Visit) => Block} */
function languageBlock(visit) {
  /** @type {["it" | "en", string][]} */
  const languages = [
    ["it", t("language.it")],
    ["en", t("language.en")],
  ];
  const choose = (/** @type {"it" | "en"} */ language) => {
    remember("word_language", language);
    visit.ask({ type: "configure", language });
  };
  return [
    "language",
    () => choiceField(t("options.language"), languages, choose, t("options.language.note")),
    (field) => field.show(visit.room.language),
  ];
}

/** @type {(visit: Visit, role: "starter" | "honoured", label: string, none: string) => Block} */
function seatBlock(visit, role, label, none) {
  const seats = /** @type {[number | null, string][]} */ ([
    [null, none],
    ...visit.room.seats.map(({ id, name }) => [id, name]),
  ]);
  const choose = (/** @type {number | null} */ seat) => visit.ask({ type: "configure", [role]: seat });
  const note = role === "starter" ? t("options.starter.note") : undefined;
  return [
    role + JSON.stringify(seats),
    () => menuField(label, seats, choose, note),
    (field) => field.show(visit.room[role]),
  ];
}

/** @type {(visit: Visit) => Block | false} */
function teamsBlock(visit) {
  const { seats, max_seats, teams } = visit.room;
  const most = Math.min(max_seats, seats.flatMap(({ people }) => people).length - 1);
  const now = teams ? seats.filter(({ people }) => people.length).length : null;
  const counts = Array.from({ length: Math.max(most, now ?? 0) - 1 }, (_, at) => at + 2);
  const choices = /** @type {[number | null, string][]} */ ([
    [null, t("options.teams.none")],
    ...counts.map((count) => [count, t("options.teams.count", { count })]),
  ]);
  const choose = (/** @type {number | null} */ count) => visit.ask({ type: "teams", count });
  return (
    (teams || counts.length > 0) && [
      `teams ${counts}`,
      () => menuField(t("options.teams"), choices, choose, t("options.teams.note")),
      (field) => field.show(now),
    ]
  );
}
