// The figures of a finished game: its score, its awards, its best answers, and the evening's wins.
import { isHere } from "../../net/table-state.js";
import { flags, Icon } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @import { Highlights, Scene } from "../../games/contract.js" */

const SCORES_ON_SCREEN = 3;

/** @param {{name: string, title: string, rows: import("../../ui/controls.js").Children[]}} props */
function Panel({ name, title, rows }) {
  if (!rows.length) return null;
  return h(
    "section",
    { class: `panel shell-${name}`, "data-count": rows.length },
    h("h2", null, title),
    h("ol", { class: "shell-rows" }, rows),
  );
}

/** @param {{scene: Scene, standings: Highlights["standings"]}} props */
export function Standings({ scene, standings }) {
  const rows = standings.map(({ seat, score, note }) =>
    h(
      "li",
      flags({ winner: scene.outcome?.winners.includes(seat) }),
      h(SeatChip, { who: scene.seats[seat] }),
      h("b", null, score),
      note && h("small", null, note),
    ),
  );
  return h(Panel, { name: "standings", title: t("final.match"), rows });
}

/** @param {{awards: Highlights["awards"]}} props */
export function Awards({ awards }) {
  const rows = awards.map(({ emoji, title, lines }) =>
    h(
      "li",
      { key: title },
      h("i", { "aria-hidden": true }, emoji),
      h(
        "p",
        null,
        h("b", null, title),
        lines.map((line) => h("span", { translate: false }, line)),
      ),
    ),
  );
  return h(Panel, { name: "awards", title: t("final.awards"), rows });
}

/** @param {{answers: Highlights["answers"], language: string}} props */
export function BestAnswers({ answers, language }) {
  const rows = answers.map(({ letter, text, note }) =>
    h(
      "li",
      { translate: false },
      h("i", { "aria-hidden": true }, letter),
      h("p", null, h("b", { lang: language }, text), h("span", null, note)),
    ),
  );
  return h(Panel, { name: "answers", title: t("final.answers"), rows });
}

/** Games won this evening, the most first. @param {{table: import("../table/table.js").Table}} props */
export function Scores({ table: { room, you } }) {
  const shown = you.screen ? room.scores.filter(({ wins }) => wins).slice(0, SCORES_ON_SCREEN) : room.scores;
  const rows = shown.map((score) =>
    h(
      "li",
      null,
      h(SeatChip, { who: { ...score, present: !score.left }, isYou: isHere(you, score.people) }),
      h("b", { "aria-hidden": true }, score.wins > 0 && h(Icon, { icon: "crown" }), score.wins),
      h("span", { class: "unseen" }, t("wins", { count: score.wins })),
    ),
  );
  return h(Panel, { name: "scores", title: t("final.score"), rows });
}
