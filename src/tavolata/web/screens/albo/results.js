// Who has won most, and an evening's matches.
import { GAMES } from "../../games/registry.js";
import { LANGUAGES } from "../../locales/languages.js";
import { flags, Icon, IconButton } from "../../ui/controls.js";
import { Avatar, SeatChip } from "../../ui/seat.js";
import { language, listed, translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { isUnfinished, matchKey, winnersOf } from "./book.js";

/** @import { Evening, Match, Standing } from "./book.js" */

const t = translator("screens/albo");

export const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";

/** @param {Date} day */
export const dateOf = (day) => day.toLocaleDateString(LANGUAGES[language.value].tag, { dateStyle: "long" });

/** All who share the lead wear the crown. @param {{people: Standing[]}} props */
export function Standings({ people }) {
  const rows = people.map(({ name, avatar, wins, played, practice }) => {
    const isLeader = wins > 0 && wins === people[0].wins;
    const notes = [played && t("played", { count: wins, played }), practice && t("practice", { count: practice })];
    return h(
      "li",
      flags({ leader: isLeader }),
      h(Avatar, { parts: avatar }),
      h(
        "p",
        { class: "caption" },
        h("bdi", { translate: false }, name),
        h("small", null, notes.filter(Boolean).join(" · ")),
      ),
      played > 0 &&
        h(
          "b",
          { class: "albo-wins", role: "img", "aria-label": t("wins", { count: wins }) },
          isLeader && h(Icon, { icon: "crown" }),
          wins,
        ),
    );
  });
  return rows.length ? h("ol", { class: "albo-rows albo-standings", "aria-label": t("standings") }, rows) : null;
}

/** @param {{evening: Evening, onRemove: () => unknown}} props */
export function EveningCard({ evening: { day, matches }, onRemove }) {
  const date = dateOf(day);
  const bin = h(IconButton, { label: t("evening.remove", { date }), icon: BIN, onPress: onRemove });
  return h(
    "div",
    { class: "panel albo-evening" },
    h("div", { class: "albo-date" }, h("h4", null, date), bin),
    h(
      "ol",
      { class: "albo-matches" },
      matches.map((match) => h(MatchRow, { key: matchKey(match), match })),
    ),
  );
}

/** @param {{match: Match}} props */
function MatchRow({ match }) {
  const winners = winnersOf(match);
  const seats = match.seats.map((seat) => {
    const chips = seat.players.map((player) => h(SeatChip, { who: { ...player, bot: seat.bot ? "bot" : null } }));
    return h("span", { class: "albo-seat", ...flags({ won: winners.includes(seat), team: chips.length > 1 }) }, chips);
  });
  const title = GAMES[match.game]?.title ?? match.game;
  return h(
    "li",
    null,
    h("p", null, h("b", null, title), ` · ${verdictOf(match)}`),
    h("div", { class: "albo-seats" }, seats),
  );
}

/** @param {Match} match */
function verdictOf(match) {
  if (isUnfinished(match)) return t("stopped");
  const sides = match.winners.map((at) => match.seats[at].players.map(({ name }) => name));
  if (match.reason === "drawn") return t("drawn", { names: listed(sides.map((names) => names.join(" + "))) });
  return t("won", { names: listed(sides.flat()), count: sides.flat().length });
}
