// Sheets about who is at the table: everybody, a seat, a person, a newcomer.
import { remember } from "../../net/memory.js";
import { isHere, personOf, runsTable, seatOf } from "../../net/table-state.js";
import { Button, Icon } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { Sheet, useCloseWhen, useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { freeAvatar, PersonForm, usePersonForm } from "../door/person-form.js";
import { go } from "../page.js";
import { PaceField } from "./pace.js";
import { PlaceField, SeatControls } from "./seating.js";

/** @import { PersonView, SeatView } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {import("../../ui/sheet.js").SheetProps & {table: Table}} Props */

/** @param {Props} props */
export function PeopleSheet({ table, onClose }) {
  const { room, you } = table;
  const sheet = useSheet({ table });
  const bots = room.seats.filter((seat) => !seat.people.length);
  return h(
    Sheet,
    { title: t("people"), onClose },
    room.people.map((person) => h(PersonRow, { key: person.id, table, person, onOpen: sheet.open })),
    bots.map((seat) => {
      const onPress = runsTable(you) && (() => sheet.open(SeatSheet, { id: seat.id }));
      return h(Row, { key: seat.id, who: seat, note: t(`level.${seat.bot}`), onPress });
    }),
    room.screens.map((screen, at) => h(ScreenRow, { key: screen.id, table, screen, number: at + 1 })),
    h(Button, { class: "button quiet", onPress: () => sheet.open(NewPlayerSheet) }, t("lobby.add_player")),
    sheet.node,
  );
}

/** A seat, whoever plays it. @param {Props & {id: number}} props */
export function SeatSheet({ table, id, onClose }) {
  const sheet = useSheet({ table });
  const seat = table.room.seats.find((one) => one.id === id);
  useCloseWhen(!seat, onClose);
  if (!seat) return null;
  const team = table.room.people.filter((person) => seat.people.includes(person.id));
  return h(
    Sheet,
    { title: team.length > 1 ? t("team") : seat.name, onClose },
    team.map((person) => h(PersonRow, { key: person.id, table, person, onOpen: sheet.open })),
    h(PaceField, { table, seat }),
    h(SeatControls, { table, seat }),
    sheet.node,
  );
}

/** @param {Props & {id: number}} props */
export function PersonSheet({ table, id, onClose, onReplace }) {
  const { room, you, ask } = table;
  const sheet = useSheet();
  const person = personOf(room, id);
  const seat = seatOf(room, id);
  const isOwn = isHere(you, [id]);
  const canChange = isOwn || runsTable(you);
  useCloseWhen(!person || !canOpen(table, person), onClose);
  if (!person) return null;
  const { name } = person;
  const removal = isOwn && you.people.length === 1 ? "person.leave" : "person.remove";

  async function remove() {
    const note = room.phase === "playing" && seat?.people.length === 1 ? t("person.bot_follows") : undefined;
    if (!(await sheet.confirm(t(`${removal}.ask`, { name }), t(removal), note))) return;
    const refusal = await ask({ type: "remove", person: id });
    if (!refusal && removal === "person.leave") go("/");
  }
  async function passHost() {
    if (await sheet.confirm(t("person.host.ask", { name }), t("person.host")))
      await ask({ type: "pass_host", person: id });
  }
  return h(
    Sheet,
    { title: name, onClose },
    canChange && h(Button, { onPress: () => onReplace(EditSheet, { id }) }, t("person.edit")),
    seat && h(PaceField, { table, seat }),
    canChange && h(PlaceField, { table, person }),
    seat && h(SeatControls, { table, seat }),
    runsTable(you) && room.host !== id && person.present && h(Button, { onPress: passHost }, t("person.host")),
    canChange && h(Button, { class: "button danger", onPress: remove }, t(removal)),
    sheet.node,
  );
}

/** @param {Props} props */
export function NewPlayerSheet({ table, onClose }) {
  const form = usePersonForm("newcomer", { name: "", avatar: freeAvatar(table.room) });
  /** @type {import("../door/person-form.js").Submit} */
  async function add(name, avatar) {
    const refusal = await table.ask({ type: "join", name, avatar }, { quiet: true });
    if (!refusal) onClose();
    return refusal;
  }
  return h(
    Sheet,
    { title: t("lobby.add_player"), onClose },
    h("p", { class: "note" }, t("door.add.note")),
    h(PersonForm, { form, label: t("door.add"), isOther: true, autofocus: true, onSubmit: add }),
  );
}

/** @param {Props & {id: number}} props */
function EditSheet({ table: { room, you, ask }, id, onClose }) {
  const person = personOf(room, id);
  const form = usePersonForm(`${room.code} ${id}`, person ?? { name: "", avatar: freeAvatar(room) });
  const isOwner = id === you.people[0];
  useCloseWhen(!person, onClose);
  /** @type {import("../door/person-form.js").Submit} */
  async function save(name, avatar) {
    const refusal = await ask({ type: "edit", person: id, name, avatar }, { quiet: true });
    if (refusal) return refusal;
    if (isOwner) remember("name", name.trim());
    if (isOwner && avatar) remember("avatar", avatar);
    onClose();
    return null;
  }
  return h(
    Sheet,
    { title: t("person.edit"), onClose },
    h(PersonForm, { form, label: t("save"), isOther: !isOwner, onSubmit: save }),
  );
}

/** @param {{table: Table, person: PersonView, onOpen: import("../../ui/sheet.js").Open}} props */
function PersonRow({ table, person, onOpen }) {
  const { room } = table;
  const { id } = person;
  const seat = seatOf(room, id);
  const notes = [
    room.host === id && t("mark.host"),
    !seat && t(person.plays ? "mark.next" : "mark.watching"),
    seat && seat.pace !== "normal" && t(`mark.${seat.pace}`),
    seat?.bot && t("mark.stood_in"),
  ];
  const onPress = canOpen(table, person) && (() => onOpen(PersonSheet, { id }));
  return h(Row, { who: person, note: notes.filter(Boolean).join(" · "), onPress });
}

/** A stand-in can only have a bot play for somebody who is away. @type {(table: Table, person: PersonView) => boolean} */
function canOpen({ room, you }, { id }) {
  const needsBot = room.phase === "playing" && seatOf(room, id)?.present === false;
  return runsTable(you) || isHere(you, [id]) || (you.host && needsBot);
}

/** @param {{table: Table, screen: import("../../types/table.js").ScreenView, number: number}} props */
function ScreenRow({ table: { you, ask }, screen, number }) {
  const name = t("screen.number", { number });
  const remove = () => ask({ type: "remove_screen", screen: screen.id });
  return h(
    "div",
    { class: "shell-person shell-screen-row" },
    h(Icon, { icon: "screen" }),
    h("b", null, name),
    !screen.present && h("small", { class: "note" }, t("screen.off")),
    runsTable(you) &&
      h(Button, { "aria-label": t("screen.remove.named", { name }), onPress: remove }, t("screen.remove")),
  );
}

/** @param {{who: PersonView | SeatView, note: string, onPress: (() => unknown) | false}} props */
function Row({ who, note, onPress }) {
  const parts = [h(SeatChip, { who }), h("small", { class: "note" }, note)];
  if (!onPress) return h("div", { class: "shell-person" }, parts);
  return h(Button, { class: "button shell-person", onPress }, parts, h(Icon, { icon: "right" }));
}
