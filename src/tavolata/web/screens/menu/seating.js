// The controls that move a person or a seat, and hand a seat to a bot.
import { isHere, runsTable, seatOf } from "../../net/table-state.js";
import { Button, Icon } from "../../ui/controls.js";
import { ChoiceField, MenuField } from "../../ui/fields.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @import { PersonView, SeatView } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */

const LEVELS = ["easy", "normal", "hard"];

/** Where a person may go. @param {{table: Table, person: PersonView}} props */
export function PlaceField({ table: { room, you, game, ask }, person }) {
  const own = seatOf(room, person.id);
  if (game && own) return null;
  const team = own && own.people.length > 1 ? own : null;
  const canJoin = (/** @type {SeatView} */ seat) => runsTable(you) || (seat.people.length > 0 && !game);
  const others = room.seats.filter((seat) => seat !== own && canJoin(seat));
  const choices = [
    ...(team ? [{ value: team.id, label: t("place.team_now") }] : []),
    { value: "new", label: t(game ? "place.next" : "place.own") },
    ...others.map(({ id, name, people }) => ({
      value: id,
      label: t(people.length ? "place.team" : "place.bot", { name }),
    })),
    { value: null, label: t("place.watch") },
  ];
  const hasOwnSeat = own || (person.plays && game);
  return h(MenuField, {
    label: t("place"),
    choices,
    value: team?.id ?? (hasOwnSeat ? "new" : null),
    onChange: (seat) => ask({ type: "place", person: person.id, seat }),
  });
}

/** @param {{table: Table, seat: SeatView}} props */
export function SeatControls({ table, seat }) {
  const { room, you, game, ask } = table;
  const { id, bot, people } = seat;
  const setBot = (/** @type {SeatView["bot"]} */ level) => ask({ type: "set_bot", seat: id, level });
  const levels = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  const hasPeople = people.length > 0;
  useTapGuard(!bot);
  return [
    bot && h(ChoiceField, { label: t("bot.level"), choices: levels, value: bot, onChange: setBot }),
    runsTable(you) && !game && room.seats.length > 1 && h(OrderControls, { table, id }),
    hasPeople && !bot && room.phase === "playing" && h(Button, { onPress: () => setBot("normal") }, t("bot.stand_in")),
    hasPeople &&
      bot &&
      h(Button, { onPress: () => setBot(null) }, t(isHere(you, people) ? "bot.take_back" : "bot.give_back")),
    !hasPeople && !game && h(Button, { class: "button danger", onPress: () => setBot(null) }, t("bot.remove")),
  ];
}

/** @param {{table: Table, id: number}} props */
function OrderControls({ table: { room, ask }, id }) {
  const order = room.seats.map((seat) => seat.id);
  const at = order.indexOf(id);
  /** @param {number} by */
  function shift(by) {
    const seats = order.filter((other) => other !== id);
    seats.splice(at + by, 0, id);
    return ask({ type: "order", seats });
  }
  return h(
    "div",
    { class: "field" },
    h("p", { class: "caption", role: "status" }, t("order", { place: at + 1, count: order.length })),
    h(
      "div",
      { class: "actions" },
      h(Button, { isOff: at === 0, onPress: () => shift(-1) }, h(Icon, { icon: "left" }), t("order.earlier")),
      h(
        Button,
        { isOff: at === order.length - 1, onPress: () => shift(1) },
        t("order.later"),
        h(Icon, { icon: "right" }),
      ),
    ),
  );
}
