// Who is at the table before a game: a plate for each seat, and those who only watch.
import { Creature } from "../../art/creatures.js";
import { isHere, personOf, runsTable, seatOf } from "../../net/table-state.js";
import { Button, flags, Icon } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { t, translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { NobodyYet } from "./nobody-yet.js";

/** @import { RoomView, SeatView } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {(sheet: "SeatSheet" | "PersonSheet" | "NewPlayerSheet", props?: object) => unknown} OnOpen */

const FACES_SHOWN = 3;
/** A shared screen has one line for them. */
const WATCHERS_SHOWN = 4;

/** The creatures of a seat's people, or its bot's. @type {(room: RoomView, seat: SeatView) => number[][]} */
function facesOf(room, { people, avatar }) {
  return people.length ? people.map((id) => personOf(room, id)?.avatar ?? avatar) : [avatar];
}

/** @param {{table: Table, onOpen: OnOpen}} props */
export function Party({ table, onOpen }) {
  const { room, you, ask } = table;
  const free = Math.max(0, room.max_seats - room.seats.length);
  // A new plate takes the place of the button that added it.
  useTapGuard(room.seats.length);
  const barePlate = () =>
    h("li", { class: "shell-seat empty", "aria-hidden": true }, h("span", { class: "shell-plate" }));
  return h(
    "section",
    { class: "stack shell-party" },
    h(
      "h2",
      null,
      `${t("lobby.seats")} `,
      h("small", { class: "note" }, `${room.seats.length}/${room.max_seats}`),
      room.locked && h("small", { class: "shell-tag" }, t("lobby.locked")),
    ),
    h(
      "ul",
      { class: "shell-seats" },
      room.seats.map((seat) => h(Seat, { key: seat.id, table, seat, onOpen })),
      you.screen && !room.teams && Array.from({ length: free }, barePlate),
      runsTable(you) &&
        free > 0 &&
        h(EmptySeat, { icon: "bot", label: t("lobby.add_bot"), onPress: () => ask({ type: "add_bot" }) }),
      !you.screen &&
        h(EmptySeat, { icon: "plus", label: t("lobby.add_player"), onPress: () => onOpen("NewPlayerSheet") }),
    ),
    h(Audience, { table, onOpen }),
    h(NobodyYet, { table }),
  );
}

/** @param {{table: Table, seat: SeatView, onOpen: OnOpen}} props */
function Seat({ table: { room, you }, seat, onOpen }) {
  const isOwn = isHere(you, seat.people);
  const tags = [
    isOwn && t("mark.you"),
    seat.people.includes(room.host ?? -1) && t("mark.host"),
    seat.bot && t("bot.at_level", { level: t(`level.${seat.bot}`).toLowerCase() }),
    seat.pace !== "normal" && t(`mark.${seat.pace}`),
    !seat.present && t("mark.away"),
    room.starter === seat.id && t("mark.starter"),
    room.honoured === seat.id && translator(`games/${room.game}`).has("honoured") && t("mark.honoured"),
    seat.wins > 0 && t("wins", { count: seat.wins }),
  ];
  const figures = facesOf(room, seat)
    .slice(0, FACES_SHOWN)
    .map((parts) => h("span", { class: "shell-figure" }, h(Creature, { parts })));
  const longestWord = Math.max(...seat.name.split(" ").map(({ length }) => length));
  const parts = [
    h("span", { class: "shell-plate" }, figures),
    h("bdi", { translate: false, style: { "--letters": longestWord, "--length": seat.name.length } }, seat.name),
    h("small", { class: "note" }, tags.filter(Boolean).join(" · ")),
  ];
  const look = { class: "shell-seat", ...flags({ away: !seat.present }) };
  const open = () =>
    seat.people.length === 1 ? onOpen("PersonSheet", { id: seat.people[0] }) : onOpen("SeatSheet", { id: seat.id });
  return h("li", null, runsTable(you) || isOwn ? h(Button, { ...look, onPress: open }, parts) : h("div", look, parts));
}

/** @param {{icon: string, label: string, onPress: () => unknown}} props */
function EmptySeat({ icon, label, onPress }) {
  const plate = h("span", { class: "shell-plate" }, h(Icon, { icon }));
  return h("li", null, h(Button, { class: "shell-seat empty", onPress }, plate, label));
}

/** @param {{table: Table, onOpen: OnOpen}} props */
function Audience({ table: { room, you }, onOpen }) {
  const standing = room.people.filter(({ id }) => !seatOf(room, id));
  const shown = you.screen ? standing.slice(0, WATCHERS_SHOWN) : standing;
  const others = standing.length > shown.length && h("b", null, `+${standing.length - shown.length}`);
  const chips = shown.map((who) => {
    const isYou = isHere(you, [who.id]);
    const look = { key: who.id, class: "shell-person" };
    const chip = h(SeatChip, { who, isYou });
    const open = () => onOpen("PersonSheet", { id: who.id });
    return runsTable(you) || isYou ? h(Button, { ...look, onPress: open }, chip) : h("span", look, chip);
  });
  return h(
    "div",
    { class: "row" },
    standing.length > 0 && h("p", { class: "note" }, t("lobby.audience")),
    chips,
    others,
  );
}
