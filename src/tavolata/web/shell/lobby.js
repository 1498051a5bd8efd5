import { creature } from "../art/creatures.js";
import { GAMES } from "../games/registry.js";
import { button, fill, h, icon, set } from "../kit/dom.js";
import { SeatChip } from "../kit/seat.js";
import { language, t, translator } from "../kit/words.js";
import { withSheets } from "./frame.js";
import { invitation } from "./invitation.js";
import { arrange, loadGame, present, textBlock } from "./page.js";

/** @import { SeatView } from "../types/table.js" */
/** @import { Block } from "./page.js" */
/** @import { Screen, Visit } from "./visit.js" */

/** @type {(visit: Visit) => Screen} */
export function lobbyScreen(visit) {
  const [count, seats, audience] = [h("h2"), h("ul", "shell-seats"), h("div", "row")];
  const [games, dock] = [h("div", "shell-games"), h("div", "shell-dock")];
  const remarks = h("div", "stack shell-remarks");
  const options = button("button big", () => withSheets((sheets) => sheets.openOptions(visit)), t("options"));
  const start = startButton(visit, t("lobby.start"));

  function update() {
    const { room, you } = visit;
    const free = Math.max(0, room.max_seats - room.seats.length);
    fill(
      count,
      t("lobby.seats"),
      " ",
      h("small", "note", `${room.seats.length}/${room.max_seats}`),
      room.locked && h("small", "shell-tag", t("lobby.locked")),
    );
    arrange(seats, [
      ...room.seats.map((seat) => seatBlock(visit, seat)),
      ...Array.from({ length: you.screen ? free : 0 }, (_, at) => barePlate(at)),
      you.host && free > 0 && emptySeat("bot", t("lobby.add_bot"), () => visit.ask({ type: "add_bot" })),
      !you.screen &&
        emptySeat("plus", t("lobby.add_player"), () => withSheets((sheets) => sheets.openNewPlayer(visit))),
    ]);
    const standing = room.people.filter(({ id }) => !visit.seatOf(id));
    arrange(audience, [
      standing.length > 0 && textBlock(t("lobby.audience")),
      ...standing.map((person) => {
        const open = () => withSheets((sheets) => sheets.openPerson(visit, person.id));
        const canOpen = you.host || visit.isHere([person.id]);
        /** @type {Block} */
        const block = [
          `${person.id} ${canOpen}`,
          () => (canOpen ? button("shell-person", open, new SeatChip()) : h("span", "shell-person", new SeatChip())),
          (element) => element.firstChild.show(person, { you: visit.isHere([person.id]) }),
        ];
        return block;
      }),
    ]);
    arrange(
      games,
      (you.host ? Object.keys(GAMES) : [room.game]).map((name) => gameBlock(visit, name)),
    );
    arrange(dock, dockBlocks(visit, options, start));
    loadGame(room.game).then(
      (rules) => room === visit.room && arrange(remarks, remarkBlocks(visit, rules)),
      () => {},
    );
  }

  const party = h("section", "stack shell-party", count, seats, audience);
  const side = h("div", "stack", invitation(visit), h("h2", "unseen", t("lobby.game")), games, remarks);
  present(
    "lobby",
    visit.frame.top,
    h("h1", "unseen", t("lobby.title", { code: visit.code })),
    h("div", "shell-lobby", side, party),
    dock,
  );
  return { update };
}

/** What is better known before the deal than after. @type {(visit: Visit, rules: import("../games/contract.js").Game) => (Block | false)[]} */
function remarkBlocks(visit, { hasWords, advise }) {
  const { room, you } = visit;
  const advice = () => advise?.(visit.room);
  const { text = "", label = "" } = (you.host && advice()) || {};
  const follow = () => {
    const { request } = advice() ?? {};
    return request && visit.ask(request);
  };
  return [
    !!hasWords && room.language !== language && textBlock(t(`lobby.words.${room.language}`)),
    !!text && [text, () => h("div", "shell-advice", h("p", {}, text), button("button", follow, label))],
  ];
}

/** @type {(visit: Visit, label: string) => HTMLElement} */
export const startButton = (visit, label) => button("button primary big", () => visit.ask({ type: "start" }), label);

/** The foot of a screen between games: the host's two buttons, or whom to wait for. @type {(visit: Visit, other: HTMLElement, start: HTMLElement) => (Block | false | "")[]} */
export function dockBlocks(visit, other, start) {
  const { room, you } = visit;
  const host = visit.person(room.host)?.name;
  const isAlone = room.problem?.code === "too_few_seats";
  const problem = room.problem && (isAlone ? t("lobby.alone") : visit.explain(room.problem));
  const status = you.host ? problem : host ? t("lobby.waiting", { name: host }) : t("lobby.empty");
  set(start, { "aria-disabled": !!room.problem });
  return [
    ["status", () => h("p", { role: "status" }), (line) => fill(line, status)],
    you.host && ["buttons", () => h("div", "actions", other, start)],
  ];
}

/** The creatures of a seat's people, or its bot's. @type {(visit: Visit, seat: SeatView) => number[][]} */
export const facesOf = (visit, { people, avatar }) =>
  people.length ? people.map((id) => visit.person(id)?.avatar ?? avatar) : [avatar];

/** @type {(visit: Visit, seat: SeatView) => Block} */
function seatBlock(visit, seat) {
  const { room, you } = visit;
  const isOwn = visit.isHere(seat.people);
  const words = translator(`games/${room.game}`);
  const tags = [
    isOwn && t("mark.you"),
    seat.people.includes(room.host ?? -1) && t("mark.host"),
    seat.bot && t("bot.at_level", { level: t(`level.${seat.bot}`).toLowerCase() }),
    !seat.present && t("mark.away"),
    room.starter === seat.id && t("mark.starter"),
    room.honoured === seat.id && words.has("honoured") && t("mark.honoured"),
    seat.wins > 0 && t("wins", { count: seat.wins }),
  ].filter(Boolean);
  const avatars = facesOf(visit, seat).slice(0, 3);
  const open = () => withSheets((sheets) => sheets.openSeat(visit, seat.id));
  const parts = () => [h("span", "shell-plate"), h("bdi"), h("small", "note")];
  const canOpen = you.host || isOwn;
  return [
    `${seat.id} ${canOpen}`,
    () => h("li", {}, canOpen ? button("shell-seat", open, parts()) : h("div", "shell-seat", parts())),
    (item) => {
      const [plate, name, note] = set(item.firstChild, { "data-away": !seat.present }).children;
      arrange(
        plate,
        avatars.map((parts, at) => [`${at} ${parts}`, () => h("span", "shell-figure", creature(parts))]),
      );
      fill(set(name, { "--letters": Math.max(...seat.name.split(" ").map(({ length }) => length)) }), seat.name);
      fill(note, tags.join(" · "));
    },
  ];
}

/** @type {(at: number) => Block} */
const barePlate = (at) => [
  `bare ${at}`,
  () => h("li", { class: "shell-seat empty", "aria-hidden": true }, h("span", "shell-plate")),
];

/** @type {(picture: string, label: string, action: () => unknown) => Block} */
const emptySeat = (picture, label, action) => [
  label,
  () => h("li", {}, button("shell-seat empty", action, h("span", "shell-plate", icon(picture)), label)),
];

/** @type {(visit: Visit, name: string) => Block} */
function gameBlock(visit, name) {
  const { title, cover } = GAMES[name];
  if (!visit.you.host) {
    const words = () => h("span", "shell-words", h("b", {}, title), t(`blurb.${name}`));
    return [`shown ${name}`, () => h("div", "shell-game-box", cover(), words())];
  }
  return [
    name,
    () =>
      button(
        "button shell-game-choice",
        () => visit.ask({ type: "configure", game: name }),
        cover(),
        h("span", {}, icon("check"), title),
      ),
    (choice) => set(choice, { "aria-pressed": name === visit.room.game }),
  ];
}
