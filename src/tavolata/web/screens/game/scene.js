// From the state of a table to what its game is shown. Pure.
import { isAwaited, personOf } from "../../net/table-state.js";
import { seatsAtEnd, withShortNames } from "./names.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { GameView, RoomView } from "../../types/table.js" */

/**
 * A device stays with the seat that it played `last` until another of its seats is awaited.
 * @type {(table: import("../../net/table-state.js").TableState & {room: RoomView}, game: GameView, last: number | null) => Scene}
 */
export function sceneOf({ room, you, wait, history, drafts }, { number, hands, board, news, outcome, players }, last) {
  const { language } = room;
  const namesIn = (/** @type {{people: number[]}} */ { people }) => people.map((id) => personOf(room, id)?.name ?? "");
  const seats = players ? seatsAtEnd(players) : withShortNames(room.seats, namesIn);
  const awaited = hands.filter(({ seat }) => isAwaited({ wait, seats }, seat));
  const choice = awaited.length ? awaited : hands;
  const active = choice.find(({ seat }) => seat === last) ?? choice[0];
  const team = active ? seats[active.seat].people : [];
  const role = active ? "player" : "spectator";
  return {
    ...{ seats, board, news, history, wait, outcome, language, room },
    id: `${room.code} ${number}`,
    mode: you.screen ? "screen" : role,
    people: you.people,
    seat: active?.seat ?? null,
    hand: active?.hand ?? null,
    beside: hands.filter((other) => other !== active && !seats[other.seat].bot),
    hands: [],
    drafts: drafts
      .filter(({ person }) => team.includes(person))
      .map((draft) => ({ ...draft, name: personOf(room, draft.person)?.name ?? "" })),
    shared: hands.length > 1,
    concealed: false,
    paused: !!room.paused && !outcome,
  };
}
