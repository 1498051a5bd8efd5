// Sheets about who is at the table: everybody, a seat, a person, a newcomer.
import { button, fill, h, icon, set } from "../kit/dom.js";
import { choiceField, menuField } from "../kit/fields.js";
import { remember } from "../kit/memory.js";
import { SeatChip } from "../kit/seat.js";
import { confirmed, openSheet } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { freeAvatar, personForm } from "./door.js";
import { arrange, buttonBlock, go } from "./page.js";

/** @import { PersonView, SeatView } from "../types/table.js" */
/** @import { Block } from "./page.js" */
/** @import { Visit } from "./visit.js" */

const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/**
 * A sheet that follows the room, and closes when `blocks` has nothing left to be about.
 * @type {(visit: Visit, title: string, blocks: () => Parameters<typeof arrange>[1] | false | undefined) => HTMLDialogElement}
 */
export function liveSheet(visit, title, blocks) {
  const sheet = openSheet(title);
  const draw = () => {
    const now = blocks();
    if (now) arrange(/** @type {HTMLElement} */ (sheet.querySelector(".sheet-body")), now);
    else sheet.close();
  };
  visit.watchers.add(draw);
  sheet.addEventListener("close", () => visit.watchers.delete(draw));
  draw();
  return sheet;
}

/** @param {Visit} visit */
export function openPeople(visit) {
  liveSheet(visit, t("people"), () => [
    ...visit.room.people.map((person) => personRow(visit, person)),
    ...visit.room.seats
      .filter((seat) => !seat.people.length)
      .map((seat) =>
        row(`bot ${seat.id}`, seat, t(`level.${seat.bot}`), visit.you.host && (() => openSeat(visit, seat.id))),
      ),
    buttonBlock(t("lobby.add_player"), () => openNewPlayer(visit), "button quiet"),
  ]);
}

/** @param {Visit} visit @param {number} id */
export function openSeat(visit, id) {
  const find = () => visit.room.seats.find((seat) => seat.id === id);
  const first = find();
  if (!first) return;
  if (first.people.length === 1) return openPerson(visit, first.people[0]);
  liveSheet(visit, first.people.length ? t("team") : first.name, () => {
    const seat = find();
    const team = visit.room.people.filter((person) => seat?.people.includes(person.id));
    return seat && [...team.map((person) => personRow(visit, person)), ...seatBlocks(visit, seat)];
  });
}

/** @param {Visit} visit @param {number} id */
export function openPerson(visit, id) {
  const name = visit.person(id)?.name ?? "";
  const remove = async () => {
    const which = visit.isHere([id]) && visit.you.people.length === 1 ? "leave" : "remove";
    const note =
      visit.room.phase === "playing" && visit.seatOf(id)?.people.length === 1 ? t("person.bot_follows") : undefined;
    if (!(await confirmed(t(`person.${which}.ask`, { name }), t(`person.${which}`), note))) return;
    if (!(await visit.ask({ type: "remove", person: id })) && which === "leave") go("/");
  };
  const passHost = async () => {
    if (await confirmed(t("person.host.ask", { name }), t("person.host")))
      await visit.ask({ type: "pass_host", person: id });
  };
  const sheet = liveSheet(visit, name, () => {
    const { you, room } = visit;
    const [person, seat, isOwn] = [visit.person(id), visit.seatOf(id), visit.isHere([id])];
    if (!person || !(isOwn || you.host)) return false;
    const edit = () => {
      sheet.close();
      openEditor(visit, person);
    };
    return [
      buttonBlock(t("person.edit"), edit),
      ...placeBlocks(visit, person, seat),
      ...(seat ? seatBlocks(visit, seat) : []),
      you.host && room.host !== id && buttonBlock(t("person.host"), passHost),
      buttonBlock(t(isOwn && you.people.length === 1 ? "person.leave" : "person.remove"), remove, "button danger"),
    ];
  });
}

/** @param {Visit} visit */
export function openNewPlayer(visit) {
  const start = { name: "", avatar: freeAvatar(visit), isOther: true };
  const { form } = personForm(start, t("door.add"), async (name, avatar) => {
    const refusal = await visit.ask({ type: "join", name, avatar }, { quiet: true });
    if (!refusal) sheet.close();
    return refusal;
  });
  const sheet = openSheet(t("lobby.add_player"), h("p", "note", t("door.add.note")), form);
  form.querySelector("input")?.focus();
}

/** @param {Visit} visit @param {PersonView} person */
function openEditor(visit, { id, name, avatar }) {
  const start = { name, avatar, isOther: id !== visit.you.people[0] };
  const { form } = personForm(start, t("save"), async (name, avatar) => {
    const refusal = await visit.ask({ type: "edit", person: id, name, avatar }, { quiet: true });
    if (refusal) return refusal;
    if (id === visit.you.people[0]) {
      remember("name", name.trim());
      if (avatar) remember("avatar", avatar);
    }
    sheet.close();
    return null;
  });
  const sheet = openSheet(t("person.edit"), form);
}

/** @type {(visit: Visit, person: PersonView) => Block} */
function personRow(visit, person) {
  const { id } = person;
  const seat = visit.seatOf(id);
  const notes = [
    visit.room.host === id && t("mark.host"),
    !seat && t(person.plays ? "mark.next" : "mark.watching"),
    seat?.bot && t("mark.stood_in"),
  ];
  const open = (visit.you.host || visit.isHere([id])) && (() => openPerson(visit, id));
  return row(`person ${id}`, person, notes.filter(Boolean).join(" · "), open);
}

/** @type {(key: string, who: PersonView | SeatView, note: string, open: (() => void) | false) => Block} */
function row(key, who, note, open) {
  const parts = () => [new SeatChip(), h("small", "note")];
  return [
    `${key} ${!!open}`,
    () => (open ? button("button shell-person", open, parts(), icon("right")) : h("div", "shell-person", parts())),
    ({ children }) => children[0].show(who) && fill(children[1], note),
  ];
}

/** Where a person may go. @type {(visit: Visit, person: PersonView, own: SeatView | undefined) => Block[]} */
function placeBlocks(visit, { id, plays }, own) {
  const { room, you, game } = visit;
  if (game && own) return [];
  const isTeamed = !!own && own.people.length > 1;
  const others = room.seats.filter((seat) => seat !== own && (you.host || (seat.people.length > 0 && !game)));
  /** @typedef {[number | "new" | null, string]} Place */
  const places = /** @type {Place[]} */ ([
    isTeamed && [own.id, t("place.team_now")],
    ["new", t(game ? "place.next" : "place.own")],
    ...others.map((seat) => [seat.id, t(seat.people.length ? "place.team" : "place.bot", { name: seat.name })]),
    [null, t("place.watch")],
  ]).filter(Boolean);
  const place = (/** @type {Place[0]} */ seat) => visit.ask({ type: "place", person: id, seat });
  const now = isTeamed ? own.id : own || (plays && game) ? "new" : null;
  return [[JSON.stringify(places), () => menuField(t("place"), places, place), (field) => field.show(now)]];
}

/** @type {(visit: Visit, seat: SeatView) => (Block | false)[]} */
function seatBlocks(visit, { id, bot, people }) {
  const { room, you, game } = visit;
  const setBot = (/** @type {SeatView["bot"]} */ level) => visit.ask({ type: "set_bot", seat: id, level });
  const levels = LEVELS.map((level) => /** @type {[typeof level, string]} */ ([level, t(`level.${level}`)]));
  const at = room.seats.findIndex((seat) => seat.id === id);
  const shift = (/** @type {number} */ by) => {
    const seats = visit.room.seats.map((seat) => seat.id);
    const from = seats.indexOf(id);
    seats.splice(from + by, 0, ...seats.splice(from, 1));
    return visit.ask({ type: "order", seats });
  };
  const earlier = () => button("button", () => shift(-1), icon("left"), t("order.earlier"));
  const later = () => button("button", () => shift(1), t("order.later"), icon("right"));
  const canOrder = you.host && !game && room.seats.length > 1;
  const isManned = people.length > 0;
  return [
    !!bot && ["level", () => choiceField(t("bot.level"), levels, setBot), (field) => field.show(bot)],
    canOrder && [
      "order",
      () => h("div", "field", h("p", { class: "caption", role: "status" }), h("div", "actions", earlier(), later())),
      ({ children: [caption, buttons] }) => {
        fill(caption, t("order", { place: at + 1, count: room.seats.length }));
        set(buttons.firstChild, { "aria-disabled": at === 0 });
        set(buttons.lastChild, { "aria-disabled": at === room.seats.length - 1 });
      },
    ],
    isManned && !bot && room.phase === "playing" && buttonBlock(t("bot.stand_in"), () => setBot("normal")),
    isManned && !!bot && buttonBlock(t(visit.isHere(people) ? "bot.take_back" : "bot.give_back"), () => setBot(null)),
    !isManned && !game && buttonBlock(t("bot.remove"), () => setBot(null), "button danger"),
  ];
}
